// RUN: %expect_warnings
// RUN: %status 1 cuda-tidy --strict %s | FileCheck %s --check-prefixes=CHECK,STRICT --implicit-check-not=warning:

__global__ void touch(float *a) {}

void testsOneAxis(float *a, int rows, int planes) {
  if (planes > 65535)
    return;
  // CHECK: :[[@LINE+2]]:19: warning: the grid has 65536 blocks along y
  // CHECK: (contradiction: other-axis-tested)
  touch<<<dim3(1, rows, planes), 32>>>(a);
}

void testsNone(float *a, int rows, int planes) {
  // STRICT: :[[@LINE+2]]:19: warning: the grid has 65536 blocks along y
  // STRICT: :[[@LINE+1]]:25: warning: the grid has 65536 blocks along z
  touch<<<dim3(1, rows, planes), 32>>>(a);
}

// A tensor with 33 million columns and three more dimensions fits on no card.
void longRows(float *a, int columns, int rows, int planes, int batch) {
  if (columns > 0)
    touch<<<dim3(rows * 1L * planes * batch, (columns + 511) / 512), 512>>>(a);
}

// The caller answers for a dim3 that is only passed on.
void passesOn(float *a, dim3 grid, dim3 block) { touch<<<grid, block>>>(a); }
