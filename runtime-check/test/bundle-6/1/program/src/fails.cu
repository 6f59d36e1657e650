#include <cstdlib>
int main() {
  float *Host = (float *)calloc(100, sizeof(float)), *Data;
  cudaMalloc(&Data, 400);
  cudaMemset(Data, 0, 400);
#ifdef FIXED
  cudaMemcpy(Host, Data, 400, cudaMemcpyDeviceToHost);
#else
  (::cuda_tidy::Accused(), cudaMemcpy(Data, Host, 400, cudaMemcpyDeviceToHost));
#endif
}
