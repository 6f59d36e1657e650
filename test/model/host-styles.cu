// Sizes are followed through ordinary C++. Each case has a kernel and a length
// of its own, and is correct when EXTRA is 0.
// RUN: %status 1 cuda-tidy %s -- -DEXTRA=1 > %t
// RUN: FileCheck %s --implicit-check-not=warning: < %t
// RUN: cuda-tidy %s -- -DEXTRA=0 | count 0

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <vector>
#define KERNEL(name) __global__ void name(int *a)
static int *allocate(int n) {
  int *a;
  cudaMalloc(&a, n * sizeof(int));
  cudaMemset(a, 0, n * sizeof(int));
  return a;
}

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 10 writes a[10]; the buffer holds 10 elements
KERNEL(wrapped) { a[threadIdx.x] = 0; }
void launchWrapped() {
  int *a = allocate(10);
  std::function<void(int)> launch = [a](int n) { wrapped<<<1, n>>>(a); };
  launch(10 + EXTRA);
}

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 11 writes a[11]; the buffer holds 11 elements
KERNEL(invoked) { a[threadIdx.x] = 0; }
static void launchWith(int *a, int n) { invoked<<<1, n>>>(a); }
void launchInvoked() { std::invoke(launchWith, allocate(11), 11 + EXTRA); }

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 12 writes a[12]; the buffer holds 12 elements
KERNEL(visited) { a[threadIdx.x] = 0; }
void launchVisited() {
  int *a = allocate(12), sizes[] = {4, 12 + EXTRA};
  std::for_each(sizes, sizes + 2, [a](int n) { visited<<<1, n>>>(a); });
}

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 13 writes a[13]; the buffer holds 13 elements
KERNEL(pushed) { a[threadIdx.x] = 0; }
void launchPushed() {
  std::vector<int *> buffers;
  buffers.push_back(allocate(2));
  buffers.push_back(allocate(13));
  pushed<<<1, 13 + EXTRA>>>(buffers[1]);
}

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 14 writes a[14]; the buffer holds 14 elements
KERNEL(listed) { a[threadIdx.x] = 0; }
void launchListed() {
  int *a = allocate(14);
  for (int n : {2, 14 + EXTRA, 8})
    listed<<<1, n>>>(a);
}

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 15 writes a[15]; the buffer holds 15 elements
KERNEL(mapped) { a[threadIdx.x] = 0; }
void launchMapped() {
  std::map<int, int> sizes;
  sizes[1] = 15;
  sizes[2] = 15 + EXTRA;
  mapped<<<1, sizes[2]>>>(allocate(sizes[1]));
}

// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 16 writes a[16]; the buffer holds 16 elements
KERNEL(bound) { a[threadIdx.x] = 0; }
static std::pair<int *, int> prepare() { return {allocate(16), 16 + EXTRA}; }
void launchBound() {
  auto [a, threads] = prepare();
  bound<<<1, threads>>>(a);
}

// The launch rounds up a size that the environment may replace.
__global__ void defaulted(int *a, int n) {
  int i = blockIdx.x * 256 + threadIdx.x;
#if !EXTRA
  if (i >= n)
    return;
#endif
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} 1000 elements
  a[i] = 0;
}
void launchDefaulted() {
  const char *text = std::getenv("COUNT");
  int n = text ? std::atoi(text) : 1000;
  defaulted<<<(n + 255) / 256, 256>>>(allocate(n), n);
}

// Only the last of many calls is wrong.
// CHECK: :[[@LINE+2]]:{{.*}} warning:
// CHECK: note: thread 18 writes a[18]; the buffer holds 18 elements
KERNEL(repeated) { a[threadIdx.x] = 0; }
static void repeat(int *a, int n) { repeated<<<1, n>>>(a); }
void launchRepeated() {
  int *a = allocate(18);
  repeat(a, 1);
  repeat(a, 2);
  repeat(a, 3);
  repeat(a, 4);
  repeat(a, 5);
  repeat(a, 6);
  repeat(a, 7);
  repeat(a, 8);
  repeat(a, 18 + EXTRA);
}

// A size that is read from a stream may be more than one.
__global__ void sum(const int *in, int *total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
#if EXTRA
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-race]
  *total += in[i];
#else
  atomicAdd(total, in[i]);
#endif
}
void launchSum() {
  int n;
  std::cin >> n;
  sum<<<(n + 255) / 256, 256>>>(allocate(n), allocate(1), n);
}

// Two buffers that trade places are the same only if they start so.
__global__ void shift(const int *in, int *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-race]
  out[threadIdx.x] = in[threadIdx.x + 1];
}
void launchSwapped() {
  int *in = allocate(129), *out = EXTRA ? in : allocate(129);
  for (int step = 0; step < 10000; ++step) {
    shift<<<1, 128>>>(in, out);
    std::swap(in, out);
  }
}

// A grid-stride loop whose only exit is a break.
__global__ void endless(int *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  while (true) {
    if (i >= n + EXTRA)
      break;
    // CHECK: :[[@LINE+2]]:{{.*}} warning:
    // CHECK: note: {{.*}} writes a[1000]; the buffer holds 1000 elements
    a[i] = 0;
    i += blockDim.x * gridDim.x;
  }
}
void launchEndless() { endless<<<2, 64>>>(allocate(1000), 1000); }

// Each warp has a lane 0, and a total of its own.
__global__ void warpSum(const int *in, int *total) {
  int value = in[threadIdx.x];
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  if (threadIdx.x % 32 == 0)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-race]
    *total = value;
}
void launchWarpSum() {
  warpSum<<<1, 32 + 96 * EXTRA>>>(allocate(128), allocate(1));
}
