#include "fill.cuh"

int main() {
  const int n = 1000;
  int *a;
  cudaMalloc(&a, n * sizeof(int));
  fill<<<(n + 255) / 256, 256>>>(a, n);
}
