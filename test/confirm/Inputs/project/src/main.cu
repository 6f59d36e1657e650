#include "views.cuh"
#include <cstdio>

void fromALibrary();

static __global__ void ramp(double *out) {
#ifdef FIXED
  out[threadIdx.x] = (int)threadIdx.x - 90;
#else
  out[threadIdx.x] = threadIdx.x - 90;
#endif
  out[0] += (threadIdx.x - 5) / (blockDim.x + 1); // NOLINT
}

__global__ void greet() { printf("hello\n"); }

int main() {
  fromALibrary();
  View<short> V{1000};
#ifdef FIXED
  V.Count = 1024;
#endif
  cudaMalloc(&V.Data, V.Count * sizeof(short));
  bump<<<4, 256>>>(V, 2.0f);
  double *out;
  cudaMalloc(&out, 32 * sizeof(double));
  ramp<<<1, 32>>>(out);
  greet<<<1, 1>>>();
}
