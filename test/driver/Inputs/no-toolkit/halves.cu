// Both 16-bit formats, through their operators and their intrinsics.

#include <cuda_bf16.h>
#include <cuda_fp16.h>

static_assert(sizeof(half) == 2 && alignof(nv_bfloat162) == 4);

__global__ void scale(half *out, const nv_bfloat16 *in, half factor) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = __hmul(__float2half(float(in[i])), factor);
}

__global__ void shift(half2 *out) {
  __shared__ half2 tile[65];
  tile[threadIdx.x] = __floats2half2_rn(threadIdx.x, 1);
  out[threadIdx.x] += tile[threadIdx.x + 1];
}

void run(const nv_bfloat16 *in, half2 *pairs) {
  half *out;
  cudaMalloc(&out, 1000 * sizeof(half));
  scale<<<4, 256>>>(out, in, 2.0f);
  shift<<<1, 64>>>(pairs);
}
