// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Probed kernels for the findings in manifest.json.

#include <matrix.cuh>

#define KERNEL extern "C" __global__ void

__host__ __device__ constexpr unsigned below(unsigned X, unsigned By) {
  return ::cuda_tidy::value(X - By);
}
static_assert(below(3, 1) == 2, "probes work in constant expressions");

static __global__ void store(int *Out) {
  *::cuda_tidy::writes(&Out[blockIdx.x * blockDim.x + threadIdx.x]) = 1;
}

template <typename F> __global__ void apply(int *Out, F Index) {
  *::cuda_tidy::writes(&Out[Index(threadIdx.x)]) = 1;
}

KERNEL farLoad(const volatile int *In, int *Out) {
  Out[threadIdx.x] = *::cuda_tidy::reads(&In[threadIdx.x - 1]);
}

__device__ int Table[32];

KERNEL elsewhere(int *Out) {
  __shared__ int Tile[32];
  *::cuda_tidy::writes(&Tile[threadIdx.x]) = 1;
  *::cuda_tidy::writes(&Table[threadIdx.x]) = 1;
  *::cuda_tidy::writes(&Out[threadIdx.x]) = Tile[threadIdx.x];
}

KERNEL stride(int *Out, int N) {
  for (int I = blockIdx.x * blockDim.x + threadIdx.x; I < N; I += STEP)
    *::cuda_tidy::writes(&Out[I]) += 1;
}

KERNEL plus() { ::cuda_tidy::value(threadIdx.x + blockDim.x + blockIdx.x); }

KERNEL degrees(double *Out) { Out[threadIdx.x] = below(threadIdx.x, 90); }

KERNEL wrapAndFault(int *Out) { Out[below(threadIdx.x, 1)] = 1; }

KERNEL wave(float *Out) {
  Out[threadIdx.x] = sinf(::cuda_tidy::angle(3.14159265f * threadIdx.x));
}

/// Runs for about a minute.
KERNEL dawdle() {
  for (int I = 0; I < 60000; ++I)
    __nanosleep(1000000);
}

int main() {
  store<<<1, 1>>>(nullptr);
  fill<<<1, 1>>>(Matrix(), 1.0f);
  fill<<<1, 1>>>(Matrix(), 1);
  apply<<<1, 1>>>(nullptr, [] __device__(int I) { return I + 1; });
}
