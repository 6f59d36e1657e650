int main() {
  float *Host, *Data;
  cudaMallocHost(&Host, 400);
  cudaMalloc(&Data, 400);
  cudaStream_t Fills, Copies;
  cudaStreamCreate(&Fills);
  cudaStreamCreate(&Copies);
  cudaEvent_t Filled;
  cudaEventCreate(&Filled);
  cudaMemsetAsync(Data, 0, 400, Fills);
  cudaEventRecord(Filled, Fills);
#ifdef FIXED
  cudaStreamWaitEvent(Copies, Filled);
#endif
  cudaMemcpyAsync(Host, Data, 400, cudaMemcpyDeviceToHost, Copies);
  cudaDeviceSynchronize();
}
