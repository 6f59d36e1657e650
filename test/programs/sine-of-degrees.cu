// RUN: %expect_warnings
// RUN: %expect_fixes

#include <stdio.h>

__global__ void kernel() {
  // CHECK: :[[@LINE+3]]:{{.*}} warning: {{.*}} [cuda-sinpi]
  // CHECK: :[[@LINE+2]]:{{.*}} warning: {{.*}} [cuda-unsigned-wrap]
  // FIXED: sinpi(((int)threadIdx.x - 90) / 180.0)
  printf("%f\n", sin((threadIdx.x - 90) * 3.14159265 / 180));
  // CHECK: :[[@LINE+2]]:{{.*}} warning: {{.*}} [cuda-sinpi]
  // FIXED: sinpi((threadIdx.x + 90) / 180.0)
  printf("%f\n", sin((threadIdx.x + 90) * 3.14159265 / 180));
}

int main() {
  // CHECK: :[[@LINE+2]]:3: warning: {{.*}} [cuda-missing-sync]
  // FIXED: cudaDeviceSynchronize();
  kernel<<<1, 1>>>();
  return 0;
}
