// RUN: %expect_silence
// RUN: %status 1 cuda-tidy --strict %s | FileCheck %s --implicit-check-not=warning:

#include <cassert>
#define X (blockIdx.x * blockDim.x + threadIdx.x)

// No other caller can come to a static function.
static __global__ void ruledOut(int *a) { a[X] = 1; }
static void launch(int *a, int n) { ruledOut<<<(n + 63) / 64, 64>>>(a); }
void onlyCaller(int *a) { launch(a, 128); }

__global__ void exact(int *a) { a[X] = 1; }
// CHECK: :[[@LINE+1]]:{{.*}} warning: 'n / 64' rounds down
void mayNotDivide(int *a, int n) { exact<<<n / 64, 64>>>(a); }

// An assertion counts in a release build too.
// RUN: %status 1 cuda-tidy --strict %s -- -DNDEBUG | FileCheck %s --implicit-check-not=warning:
void divides(int *a, int n) {
  assert(n % 64 == 0);
  exact<<<n / 64, 64>>>(a);
}

// Neither an opaque nor a loaded value is chosen, even here.
__device__ unsigned unseen();
__global__ void unknowns(float *out, const unsigned *in) {
  out[threadIdx.x] = threadIdx.x - unseen();
  out[threadIdx.x + 32] = threadIdx.x - in[0];
}

// An opaque bound stays opaque when another argument is 0 in the first launch.
__global__ void window(float *out, int first, int width) {
  float sums[16];
  for (int t = first; t < 100; ++t)
    for (int j = 0; j < width; ++j)
      sums[j] = out[t];
}
int windowWidth();
void launchWindows(float *out, const int *starts) {
  for (int group = 0; group < 100; ++group)
    window<<<1, 1>>>(out, group > 0 ? starts[group - 1] : 0, windowWidth());
}

// The data decides how far the pointer moves, and whether it moves at all.
__global__ void evaluate(const char *text, int *out) {
  int stack[100], *top = stack;
  for (const char *p = text; *p; ++p)
    if (*p == '+')
      --top;
    else
      *top++ = *p;
  out[threadIdx.x] = *--top;
}
