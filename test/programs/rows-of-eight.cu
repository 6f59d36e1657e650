// RUN: %expect_warnings

#include <stdio.h>

__global__ void kernel(int *r) {
  unsigned int id = threadIdx.x + blockDim.x * blockIdx.x;
  r[id] = id;
}

int main() {
  int *d, r[1024];
  cudaMalloc((void **)&d, sizeof(int) * 1024);
  kernel<<<2, 512>>>(d);
  cudaMemcpy(r, d, sizeof(int) * 1024, cudaMemcpyDeviceToHost);
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} [cuda-loop-stride]
  for (unsigned int t = 0; t < 1024 / 8; t++)
    printf("%d %d %d %d %d %d %d %d\n", r[t], r[t + 1], r[t + 2], r[t + 3], r[t + 4], r[t + 5], r[t + 6], r[t + 7]);
  cudaFree(d);
}
