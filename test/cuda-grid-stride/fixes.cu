// RUN: %expect_fixes

__global__ void tooShort(int *a, int n) {
  // FIXED: i < n; i += blockDim.x * gridDim.x)
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x)
    a[i] += 1;
}

__global__ void tooLong(int *a, int n) {
  // FIXED: i < n; i += blockDim.x)
  for (int i = threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    a[blockIdx.x * n + i] += 1;
}

__global__ void startLacksBlock(int *a, int n) {
  // FIXED: for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
  for (int i = threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    a[i] += 1;
}
void launch(int *a, int n) { startLacksBlock<<<32, 256>>>(a, n); }
