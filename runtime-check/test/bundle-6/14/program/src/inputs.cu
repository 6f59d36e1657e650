#include <cstdio>
#include <cstdlib>
__global__ void fill(int *Out, int N) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (I < N)
#endif
    (*::cuda_tidy::writes(&(Out[I]))) = I;
}
int main(int Count, char **Words) {
  if (Count != 2)
    return puts("usage: inputs SIZE");
  const int N = atoi(Words[1]);
  int *Out;
  cudaMalloc(&Out, N * sizeof(int));
  fill<<<(N + 255) / 256, 256>>>(Out, N);
  cudaDeviceSynchronize();
}
