// Adds two 11 x 5 matrices. The grid is rounded up, and the kernel has no guard.
const int Nx = 11, Ny = 5;

__global__ void add(const float *a, const float *b, float *sum) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int j = blockIdx.y * blockDim.y + threadIdx.y;
  sum[j * Nx + i] = a[j * Nx + i] + b[j * Nx + i];
}

int main() {
  float *a, *b, *sum;
  cudaMalloc(&a, Nx * Ny * sizeof(float));
  cudaMalloc(&b, Nx * Ny * sizeof(float));
  cudaMalloc(&sum, Nx * Ny * sizeof(float));
  dim3 block(4, 3);
  dim3 grid((Nx + block.x - 1) / block.x, (Ny + block.y - 1) / block.y);
  add<<<grid, block>>>(a, b, sum);
  return cudaDeviceSynchronize();
}
