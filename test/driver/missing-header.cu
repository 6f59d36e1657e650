// RUN: %status 2 cuda-tidy --stats %s > %t 2> %t.stats
// RUN: FileCheck %s --implicit-check-not=warning: --implicit-check-not=error: < %t
// RUN: FileCheck %s --check-prefix=STATS < %t.stats

// CHECK: :[[@LINE+2]]:10: error: 'vendor/sdk.h' file not found
// CHECK: note: give its folder after '--' with -I
#include <vendor/sdk.h>

__global__ void sound(float *a) {
  // CHECK: :[[@LINE+1]]:{{.*}} [cuda-thread-index]
  a[blockIdx.x + blockDim.x + threadIdx.x] = 0;
}

// Clang drops the guard that it cannot read, which must not be a finding.
// STATS: kernel 'guardedByMacro' was not analysed
// STATS-NEXT: it did not parse
__global__ void guardedByMacro(float *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  SDK_RETURN_UNLESS(i < n);
  a[i] = 0;
}

__device__ bool inside(int i, int n) { return sdk::less(i, n); }

__global__ void guardedByHelper(float *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (inside(i, n))
    a[i] = 0;
}

void launch(float *a, int n) {
  guardedByMacro<<<(n + 255) / 256, 256>>>(a, n);
  guardedByHelper<<<(n + 255) / 256, 256>>>(a, n);
}
