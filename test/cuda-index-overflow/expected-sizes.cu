// Code that shows that it expects large sizes needs no --strict.
// RUN: %expect_warnings

__global__ void halfWidened(const float *in, float *out, int w) {
  const int row = blockIdx.x;
  // CHECK: :[[@LINE+2]]:7: warning: 'row * w' overflows 'int' when
  // CHECK: (contradiction: wide-neighbour)
  out[row * w + threadIdx.x] = in[size_t(row) * w + threadIdx.x];
}
void launch(const float *in, float *out, int h, int w) {
  halfWidened<<<h, 32>>>(in, out, w);
}

void allocate(float **a, long rows, long columns) {
  const int h = rows, w = columns;
  // CHECK: :[[@LINE+2]]:17: warning: 'h * w' overflows 'int' before it is widened when rows and columns reach 46341
  // CHECK: (contradiction: narrowed-sizes)
  cudaMalloc(a, h * w * sizeof(float));
}

// An offset within one image may be narrow beside the offset of the image.
__global__ void batched(float *a, int h, int w) {
  a[size_t(blockIdx.y) * h * w + blockIdx.x * w + threadIdx.x] = 0;
}
void launchBatched(float *a, int n, int h, int w) {
  batched<<<dim3(h, n), w>>>(a, h, w);
}

__global__ void sweep(char *a, int n) {
  const int step = blockDim.x * gridDim.x;
  // CHECK: :[[@LINE+2]]:{{.*}} warning: '(n / step + 1) * step' overflows 'int'
  // CHECK: (contradiction: real-card)
  const int end = (n / step + 1) * step;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < end; i += step)
    if (i < n)
      a[i] = 0;
}
void launchSweep(char *a) {
  int count;
  cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, 0);
  sweep<<<count, 256>>>(a, 2147483646);
}
