// Each of these is faulty, and the usual fix would break it in another way.
// RUN: cp %s %t.cu
// RUN: %status 1 cuda-tidy --fix-notes %t.cu | grep warning: | count 5
// RUN: cmp %s %t.cu

__global__ void reverse(int *a, int n) {
  __shared__ int tile[64];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = a[i];
  __syncthreads();
  a[i] = tile[63 - threadIdx.x];
}
void launch(int *a, int n) { reverse<<<(n + 63) / 64, 64>>>(a, n); }

__global__ void twoSizes(int *a) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  a[i] = 0;
}
__global__ void twoLimits(int *a, int *b, int n, int m) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  a[i] = 0;
  if (i < m)
    b[i] = 0;
}
void launchOthers(int *a, int *b) {
  twoSizes<<<(1000 + 255) / 256, 256>>>(a);
  twoSizes<<<8, 256>>>(b);
  twoLimits<<<(100 + 255) / 256, 256>>>(a, b, 100, 256);
}

void pool(const float *x, float *y, int n) {
  for (int i = 0; i < n / 4; ++i)
    y[i] = x[i] + x[i + 1] + x[i + 2] + x[i + 3];
}

#define SHARED_INDEX (threadIdx.x + blockDim.x + blockIdx.x)
__global__ void inMacro(int *a) { a[SHARED_INDEX] = 0; }
