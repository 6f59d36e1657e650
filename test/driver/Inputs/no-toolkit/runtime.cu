// The runtime, with every name under which a project includes it.

#include <builtin_types.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <cuda_runtime_api.h>
#include <device_functions.h>
#include <device_launch_parameters.h>
#include <driver_types.h>
#include <math_constants.h>
#include <vector_functions.h>
#include <vector_types.h>

#include <algorithm>
#include <chrono>
#include <complex>
#include <iostream>
#include <memory>
#include <random>
#include <vector>

static_assert(sizeof(float3) == 12 && alignof(float3) == 4);
static_assert(alignof(uchar4) == 4 && alignof(short4) == 8);
static_assert(alignof(float2) == 8 && alignof(double4_32a) == 32);
static_assert(sizeof(cudaDeviceProp) == 1008 && cudaErrorNotReady == 600);

__constant__ float weights[16];

__global__ void wave(cuComplex *out, cudaTextureObject_t image, int n) {
  int i = min(int(blockIdx.x * blockDim.x + threadIdx.x), n);
  float x = tex2D<float>(image, i, 0);
  out[i] = make_cuComplex(sinf(CUDART_PI_F * x), std::sqrt(rsqrtf(x)));
}

__global__ void count(int *bins, const float4 *points) {
  dim3 thread = threadIdx;
  float4 point = __ldg(points + thread.x);
  atomicAdd(&bins[thread.x + 1], __popc(__float_as_uint(point.x)));
}

__global__ void report() { printf("%u\n", threadIdx.x); }

void draw(cudaTextureObject_t image) {
  cuComplex *out;
  cudaMallocManaged(&out, 1000 * sizeof(cuComplex));
  wave<<<4, 256>>>(out, image, 1000);
  cudaFree(out);
}

void histogram(const float4 *points, cudaStream_t stream) {
  int *bins;
  cudaMallocAsync(&bins, 64 * sizeof(int), stream);
  cudaLaunchConfig_t config = {dim3(1), dim3(64), 0, stream};
  cudaLaunchKernelEx(&config, count, bins, points);
}

void upload() {
  std::vector<float> host(32);
  cudaMemcpyToSymbol(weights, host.data(), 32 * sizeof(float));
}

void tooWide() {
  cudaProfilerStart();
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  report<<<1, dim3(properties.maxThreadsPerBlock, 2)>>>();
  cudaDeviceSynchronize();
}
