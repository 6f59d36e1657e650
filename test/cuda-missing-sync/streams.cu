// RUN: %expect_warnings

__global__ void fill(int *a) { a[threadIdx.x] = 1; }

int waitsForOne() {
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  int *a, *b;
  cudaMallocManaged(&a, 128);
  cudaMallocManaged(&b, 128);
  fill<<<1, 32, 0, first>>>(a);
  fill<<<1, 32, 0, second>>>(b);
  cudaStreamSynchronize(first);
  const int ready = a[0];
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the host reads 'b[0]' without waiting for 'fill'
  return ready + b[0];
}
