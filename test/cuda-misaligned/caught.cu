// RUN: %expect_warnings

#include <cstdint>

__global__ void shifted(const float *in, float4 *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'reinterpret_cast<const float4 *>(in)[threadIdx.x]' needs an address that is a multiple of 16, and gets one that is 4 bytes past it [cuda-misaligned]
  out[threadIdx.x] = reinterpret_cast<const float4 *>(in)[threadIdx.x];
}
void launchShifted(float4 *out) {
  float *in;
  cudaMalloc(&in, 1024);
  cudaMemset(in, 0, 1024);
  shifted<<<1, 32>>>(in + 1, out);
}

// No start of the buffer suits every thread.
__global__ void threes(const char *text, unsigned *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: '*(const unsigned *)(text + 3 * threadIdx.x)' needs an address that is a multiple of 4
  out[threadIdx.x] = *(const unsigned *)(text + 3 * threadIdx.x);
}
void launchThrees(const char *text, unsigned *out) { threes<<<1, 32>>>(text, out); }

__global__ void padded(const float4 *in, float *out) {
  __shared__ float tile[32][33];
  // CHECK: :[[@LINE+1]]:{{.*}} warning: '*(float4 *)&tile[threadIdx.x][0]' needs an address that is a multiple of 16
  *(float4 *)&tile[threadIdx.x][0] = in[threadIdx.x];
  out[threadIdx.x] = tile[threadIdx.x][1];
}
void launchPadded(const float4 *in, float *out) { padded<<<1, 32>>>(in, out); }

__global__ void carved(int count) {
  extern __shared__ int keys[];
  double *values = reinterpret_cast<double *>(keys + count);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'values[threadIdx.x]' needs an address that is a multiple of 8
  values[threadIdx.x] = 0;
  // CHECK: note: put the arrays with the widest elements first
}
void launchCarved() { carved<<<1, 5, 64>>>(5); }

__global__ void rows(float *a, int width) {
  float *row = a + blockIdx.x * width;
  for (int q = threadIdx.x; q < width / 4; q += blockDim.x)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 'reinterpret_cast<float4 *>(row)[q]' needs an address
    reinterpret_cast<float4 *>(row)[q] = {};
  // CHECK: (contradiction: scalar-tail)
  for (int c = width / 4 * 4 + threadIdx.x; c < width; c += blockDim.x)
    row[c] = 0;
}
void launchRows(float *a, int width) { rows<<<8, 32>>>(a, width); }

__global__ void halfTested(const float *from, float *to) {
  if (reinterpret_cast<uintptr_t>(from) % 16 == 0)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: '((float4 *)to)[threadIdx.x]' needs an address that is a multiple of 16, and can get one
    ((float4 *)to)[threadIdx.x] = ((const float4 *)from)[threadIdx.x];
  // CHECK: note: only this address is tested; test that of 'to' too
}
