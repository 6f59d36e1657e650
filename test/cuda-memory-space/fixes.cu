// RUN: %expect_fixes

#include <cstdlib>

int main() {
  int *a, *pinned, host[32] = {};
  // FIXED: cudaMalloc((void **)&a, 128);
  cudaMalloc((void **)a, 128);
  cudaMallocHost(&pinned, 128);
  int *b;
  cudaMalloc(&b, 128);
  // FIXED: cudaMemcpy(b, host, 128, cudaMemcpyHostToDevice);
  cudaMemcpy(b, host, 128, cudaMemcpyDeviceToDevice);
  // FIXED: cudaFreeHost(pinned);
  cudaFree(pinned);
  // FIXED: cudaFree(b);
  free(b);
}
