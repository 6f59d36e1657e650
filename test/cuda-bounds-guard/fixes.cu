// RUN: %expect_fixes

const int Nx = 11, Ny = 5;

__global__ void byParameter(int *a, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  // FIXED:      int i =
  // FIXED-NEXT: {{^}}  if (i >= count) return;
  a[i] = 1;
}

__global__ void byConstants(int *a) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int j = blockIdx.y * blockDim.y + threadIdx.y; // the row
  // FIXED:      // the row
  // FIXED-NEXT: if (i >= Nx || j >= Ny) return;
  a[j * Nx + i] = 1;
}

__global__ void offByOne(int *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  // FIXED: if (i < n)
  if (i <= n)
    a[i] = 1;
}

__global__ void joined(int *a) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int j = blockIdx.y * blockDim.y + threadIdx.y;
  // FIXED: if (i < Nx && j < Ny)
  if (i < Nx || j < Ny)
    a[j * Nx + i] = 1;
}

void launch(int *a, int n) {
  byParameter<<<(n + 63) / 64, 64>>>(a, n);
  offByOne<<<(n + 63) / 64, 64>>>(a, n);
  dim3 block(4, 3), grid((Nx + 3) / 4, (Ny + 2) / 3);
  byConstants<<<grid, block>>>(a);
  joined<<<grid, block>>>(a);
}
