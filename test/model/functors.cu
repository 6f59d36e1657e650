// RUN: %status 1 cuda-tidy %s -- --extended-lambda | FileCheck %s --implicit-check-not=warning:

#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>

template <class T> struct Shift {
  T *to;
  // CHECK: :[[@LINE+3]]:45: warning: 'to[i + 1]' writes past the end of 'to' [cuda-out-of-bounds]
  // CHECK: note: the call for element 99 writes to[100]
  // CHECK: note: launched here with 100 elements
  __device__ void operator()(int i) const { to[i + 1] = i; }
};

void functorTemplate() {
  thrust::device_vector<float> v(100);
  const auto zero = thrust::make_counting_iterator(0);
  thrust::for_each(thrust::device, zero, zero + 100,
                   Shift<float>{thrust::raw_pointer_cast(v.data())});
}

void lostUpdate(int *total, int n) {
  thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(0), n,
                     // CHECK: :[[@LINE+1]]:{{.*}} warning: two threads update '*total' without an atomic
                     [=] __device__(int i) { *total += i; });
}

void shortOutput() {
  thrust::device_vector<int> in(100), out(99);
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} past the end of 'output'
  thrust::transform(in.begin(), in.end(), out.begin(),
                    [] __device__(int x) { return x + 1; });
}

void differences() {
  thrust::device_vector<int> in(100), fits(99), tooLong(100);
  const int *p = thrust::raw_pointer_cast(in.data());
  thrust::tabulate(fits.begin(), fits.end(),
                   [=] __device__(int i) { return p[i + 1] - p[i]; });
  thrust::tabulate(tooLong.begin(), tooLong.end(),
                   // CHECK: :[[@LINE+1]]:{{.*}} warning: 'p[i + 1]' reads past the end of 'p'
                   [=] __device__(int i) { return p[i + 1] - p[i]; });
}

// On the host, the calls take turns.
int onHost(int *total) {
  thrust::for_each_n(thrust::host, thrust::counting_iterator<int>(0), 10,
                     [=] __host__ __device__(int i) { *total += i; });
  return *total;
}
