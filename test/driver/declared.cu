// RUN: %status 1 cuda-tidy %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=warning:
// RUN: %status 1 cuda-tidy %s --allocator=pool::take,carve:2*3 --assertion=EXPECT,insist \
// RUN:   --barrier=meet | FileCheck %s --implicit-check-not=warning:

// RUN: rm -rf %t && mkdir %t && cp %s %t/copy.cu
// RUN: echo 'CheckOptions: {cuda.Allocators: "take;carve:2*3", cuda.Assertions: EXPECT, cuda.Barriers: meet}' > %t/.clang-tidy
// RUN: %status 1 cuda-tidy %t/copy.cu --assertion=insist | FileCheck %s --implicit-check-not=warning:

// RUN: %status 2 cuda-tidy %s --allocator=take:first 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID: invalid allocator 'take:first'

namespace pool {
void *take(size_t bytes);
}
int carve(void **out, size_t count, size_t size);
void record(bool ok, const char *text);
void insist(bool ok);
#define EXPECT(condition) record(condition, #condition)
__device__ void meet();

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
__global__ void first(int *a) { a[threadIdx.x + 1] = 0; }
// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
__global__ void second(int *a) { a[threadIdx.x + 1] = 0; }

void allocators() {
  first<<<1, 32>>>(static_cast<int *>(pool::take(32 * sizeof(int))));
  void *b;
  carve(&b, 32, sizeof(int));
  second<<<1, 32>>>(static_cast<int *>(b));
}

// PLAIN: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
__global__ void third(int *a) { a[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
// PLAIN: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
__global__ void fourth(int *a) { a[blockIdx.x * blockDim.x + threadIdx.x] = 0; }

void assertions(int *a, int n, int m) {
  EXPECT(n % 64 == 0);
  third<<<(n + 63) / 64, 64>>>(a);
  insist(m % 64 == 0);
  fourth<<<(m + 63) / 64, 64>>>(a);
}

__global__ void barriers(int *a) {
  if (threadIdx.x < 5)
    // CHECK: :[[@LINE+1]]:{{.*}} [cuda-divergent-barrier]
    meet();
  a[threadIdx.x] = 0;
}
