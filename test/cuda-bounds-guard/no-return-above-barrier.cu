// RUN: cp %s %t.cu
// RUN: %status 1 cuda-tidy --fix-notes %t.cu
// RUN: cmp %s %t.cu

__global__ void reverse(int *a, int n) {
  __shared__ int tile[64];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = a[i];
  __syncthreads();
  a[i] = tile[63 - threadIdx.x];
}
void launch(int *a, int n) { reverse<<<(n + 63) / 64, 64>>>(a, n); }
