// Meant to print -1. Try --fix-notes on a copy.
#include <cstdio>

__global__ void wave() {
  printf("%f\n", sin((threadIdx.x - 90) * 3.14159265 / 180));
}

int main() { wave<<<1, 1>>>(); }
