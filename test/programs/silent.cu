// RUN: %expect_silence

const int Nx = 11, Ny = 5;

__global__ void rows(float *out) {
  if (threadIdx.x >= 24)
    out[threadIdx.x] = threadIdx.x / 8 - 3;
}

__global__ void add(const float *a, float *sum) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int j = blockIdx.y * blockDim.y + threadIdx.y;
  if (i < Nx && j < Ny)
    sum[j * Nx + i] += a[j * Nx + i];
}

int main() {
  float *a, *sum;
  cudaMalloc(&a, Nx * Ny * sizeof(float));
  cudaMalloc(&sum, Nx * Ny * sizeof(float));
  cudaMemset(sum, 0, Nx * Ny * sizeof(float));
  rows<<<1, 48>>>(a);
  dim3 B(4, 3);
  add<<<dim3(Nx / B.x + 1, Ny / B.y + 1), B>>>(a, sum);
  cudaDeviceSynchronize();
}
