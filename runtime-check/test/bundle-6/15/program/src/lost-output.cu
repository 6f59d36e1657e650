#include <cstdio>
__global__ void greet() {  ::cuda_tidy::value(printf("%d\n", threadIdx.x)); }
int main() {
  (::cuda_tidy::Accused(), greet<<<1, 4>>>());
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
}
