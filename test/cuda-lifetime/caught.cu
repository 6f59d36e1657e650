// RUN: %expect_warnings

#include <algorithm>
#include <thrust/device_vector.h>
#include <vector>

__global__ void fill(int *a) { a[threadIdx.x] = 1; }

struct Buffer {
  int *data;
  Buffer() { cudaMalloc(&data, 128); }
  ~Buffer() {
    // CHECK: :[[@LINE+1]]:{{.*}} warning: this frees a buffer that is already freed [cuda-lifetime]
    cudaFree(data);
  }
};
static void look(Buffer) {}
void passedByValue() {
  Buffer b;
  look(b);
}

void launchAfterFree() {
  int *a;
  cudaMalloc(&a, 128);
  cudaFree(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' writes 'a' after it was freed
  fill<<<1, 32>>>(a);
}

void copyAfterFree(int *host, int *a) {
  cudaFree(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the copy reads 'a' after it was freed
  cudaMemcpy(host, a, 128, cudaMemcpyDeviceToHost);
}

int readAfterFree() {
  int *a;
  cudaMallocManaged(&a, 128);
  cudaFree(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the host reads 'a[0]' after it was freed
  return a[0];
}

void freedInLoop(int rounds) {
  int *a;
  cudaMalloc(&a, 128);
  for (int round = 0; round < rounds; ++round) {
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' writes 'a' after it was freed
    fill<<<1, 32>>>(a);
    // CHECK: note: freed here, in the previous iteration
    cudaFree(a);
  }
}

void ownerEnded() {
  int *a;
  {
    thrust::device_vector<int> v(32);
    a = thrust::raw_pointer_cast(v.data());
  }
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' writes 'a' after it was freed
  fill<<<1, 32>>>(a);
}

void ownerGrew() {
  thrust::device_vector<int> v(32);
  int *a = thrust::raw_pointer_cast(v.data());
  v.resize(64);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' writes 'a' after it was freed
  fill<<<1, 32>>>(a);
}

struct Unique {
  int *data;
  Unique() { cudaMalloc(&data, 128); }
  Unique(const Unique &) = delete;
  ~Unique() { cudaFree(data); }
};
void temporaryOwner() {
  int *a = Unique().data;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' writes 'a' after it was freed
  fill<<<1, 32>>>(a);
}

void freedAheadOfReader() {
  cudaStream_t owner, reader;
  cudaStreamCreate(&owner);
  cudaStreamCreate(&reader);
  int *a;
  cudaMalloc(&a, 128);
  fill<<<1, 32, 0, reader>>>(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: this frees 'a' while 'fill' may still be using it
  cudaFreeAsync(a, owner);
}

void refilled(int *device, int chunks, cudaStream_t stream) {
  int *staging;
  cudaMallocHost(&staging, 128);
  for (int c = 0; c < chunks; ++c) {
    // CHECK: :[[@LINE+1]]:{{.*}} warning: the host refills 'staging' while the copy of the previous iteration may still be reading it
    std::fill(staging, staging + 32, c);
    cudaMemcpyAsync(device + 32 * c, staging, 128, cudaMemcpyHostToDevice, stream);
  }
}
