// RUN: %expect_silence
// RUN: %status 1 cuda-tidy --strict %s | FileCheck %s --implicit-check-not=warning:

#include <cassert>

__global__ void matrix(char *a, int w, int h) {
  int row = blockIdx.x;
  for (int col = threadIdx.x; col < w; col += blockDim.x)
    // CHECK: :[[@LINE+3]]:7: warning: 'row * w' overflows 'int' when w and h reach 46342 [cuda-index-overflow]
    // CHECK: note: thread 0 of block 46340 gets -2147479016 instead of 2147488280
    // CHECK: note: launched here with grid 46342 and block 256, when w = 46342 and h = 46342
    a[row * w + col] = 0;
}
void launchMatrix(char *a, int w, int h) {
  if (h > 0)
    matrix<<<h, 256>>>(a, w, h);
}

// A 64-bit variable shows that a grid out of sight may be huge.
__global__ void widenedLate(char *a, size_t n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'blockIdx.x * blockDim.x' overflows 'unsigned' before it is widened
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    a[i] = 0;
}

void allocate(float **a, int w, int h) {
  // CHECK: :[[@LINE+3]]:{{.*}} warning: 'w * h' overflows 'int' before it is widened
  // CHECK: note: the host gets -2147479015 instead of 2147488281
  // CHECK: note: for example when w = 46341 and h = 46341
  cudaMalloc(a, w * h * sizeof(float));
}

// Sizes at the very top of their type are not tried.
__global__ void plain(char *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    a[i] = 0;
}
void launchPlain(char *a, int n) {
  if (n > 0)
    plain<<<(n + 255) / 256, 256>>>(a, n);
}

// An assertion rules the overflow out.
void asserted(float **a, int w, int h) {
  assert(w <= 4096 && h <= 4096);
  cudaMalloc(a, w * h * sizeof(float));
}

// Host code that has nothing to do with the device.
void hostOnly(char *a, int row, int w) { a[row * w] = 0; }

// One warning stands for a function, at the product that fails first.
__global__ void two(char *a, char *b, int w, int d) {
  // CHECK: :[[@LINE+3]]:5: warning: 'blockIdx.x * w * d' overflows
  // CHECK: :[[@LINE+1]]:5: note: likewise, 'blockIdx.x * w' overflows
  a[blockIdx.x * w + threadIdx.x] = 0;
  b[blockIdx.x * w * d + threadIdx.x] = 0;
}
void launchTwo(char *a, char *b, int n, int w, int d) { two<<<n, 32>>>(a, b, w, d); }

// A loaded row can be any row of the table.
__global__ void gather(const int *rows, const float *table, float *out, int w) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'rows[threadIdx.x] * w' overflows 'int'
  out[threadIdx.x] = table[rows[threadIdx.x] * w];
}

// No card holds 2^31 rows of 256 floats.
__global__ void huge(float *a, int t) { a[size_t(int(blockIdx.x) * t) * 256] = 0; }
void launchHuge(float *a, int b, int t) { huge<<<b, 1>>>(a, t); }

// One extent of a volume hardly has 2^31 elements, but a flat array may.
__global__ void column(char *a, int w, int h, int d) { a[size_t(blockIdx.x) * w] = h + d; }
void launchColumn(char *a, long w, int h, int d) { column<<<4, 1>>>(a, w, h, d); }
__global__ void flat(char *a, int n) {
  for (long i = threadIdx.x; i < n; i += 256)
    a[i] = 0;
}
// CHECK: :[[@LINE+1]]:{{.*}} warning: 'n' does not fit the 'int' that it is converted to when n reaches 2147483648
void launchFlat(char *a, long n) { flat<<<1, 256>>>(a, n); }
