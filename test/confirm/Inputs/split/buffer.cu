__global__ void fill(float *Data) { Data[threadIdx.x] = 1; }

void reset(float *Data, int Count) {
  cudaMemset(Data, 0, Count * sizeof(float));
  fill<<<1, 64>>>(Data);
}
