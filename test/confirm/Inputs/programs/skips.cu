#include <cstdio>
#ifdef FIXED
#define END 64
#define STEP 4
#else
#define END 64 / 4
#define STEP 1
#endif
__global__ void count(int *Out) { Out[threadIdx.x] = threadIdx.x; }
int main() {
  int *Out;
  cudaMallocManaged(&Out, 64 * sizeof(int));
  count<<<1, 64>>>(Out);
  cudaDeviceSynchronize();
  for (int I = 0; I < END; I += STEP)
    printf("%d %d %d %d\n", Out[I], Out[I + 1], Out[I + 2], Out[I + 3]);
}
