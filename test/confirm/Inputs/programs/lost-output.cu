#include <cstdio>
__global__ void greet() { printf("%d\n", threadIdx.x); }
int main() {
  greet<<<1, 4>>>();
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
}
