__global__ void fill(int *Out, int N) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    Out[I] = I;
}
int main() {
  int *Out;
  cudaMalloc(&Out, 1000 * sizeof(int));
#ifdef FIXED
  fill<<<(1000 + 255) / 256, 256>>>(Out, 1000);
#else
  fill<<<1000 / 256, 256>>>(Out, 1000);
#endif
  cudaDeviceSynchronize();
}
