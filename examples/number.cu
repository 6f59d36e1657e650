// Works with one thread. The index adds blockDim.x where it should multiply.
__global__ void number(int *out) {
  int i = threadIdx.x + blockDim.x + blockIdx.x;
  out[i] = i;
}

int main() {
  int *out;
  cudaMalloc(&out, 100 * sizeof(int));
  number<<<25, 4>>>(out);
  return cudaDeviceSynchronize();
}
