#include <cstdlib>
#ifdef FIXED
#define UNIT sizeof(float)
#else
#define UNIT 1
#endif
__global__ void twice(float *Data, int N) {
  if (threadIdx.x < N)
    Data[threadIdx.x] *= 2;
}
int main() {
  const int N = 100;
  float *Host = (float *)calloc(N, sizeof(float)), *Data;
  cudaMalloc(&Data, N * sizeof(float));
  cudaMemcpy(Data, Host, N * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, 128>>>(Data, N);
  (::cuda_tidy::Accused(), cudaMemcpy(Host, Data, N * UNIT, cudaMemcpyDeviceToHost));
}
