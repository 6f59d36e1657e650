// RUN: %expect_fixes

#include <cstdio>

__global__ void greet() { printf("hello\n"); }

int main() {
  // FIXED:      greet<<<1, 1>>>(); // once
  // FIXED-NEXT: {{^}}  cudaDeviceSynchronize();
  greet<<<1, 1>>>(); // once
  return 0;
}
