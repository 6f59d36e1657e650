// PyTorch's tensors, in the shape that its headers give them.
// RUN: %expect_warnings
#include "Inputs/tensor.h"

__global__ void unguarded(float *data) {
  // CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
  data[blockIdx.x * blockDim.x + threadIdx.x] = 0;
}
void launchUnguarded(const at::TensorBase &self) {
  unguarded<<<(self.numel() + 255) / 256, 256>>>(self.data_ptr<float>());
}

__global__ void whole(float *data) { data[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
void launchWhole(const at::TensorBase &self) {
  if (self.numel() % 256 == 0)
    whole<<<(self.numel() + 255) / 256, 256>>>(self.data_ptr<float>());
}

__global__ void rowsOnly(at::GenericPackedTensorAccessor<2> matrix) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < matrix.size(0))
    // CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
    matrix[row][column] = 0;
}
void launchRowsOnly(at::TensorBase matrix) {
  const dim3 grid((matrix.size(1) + 31) / 32, (matrix.size(0) + 7) / 8);
  rowsOnly<<<grid, dim3(32, 8)>>>(matrix.packed_accessor32<2>());
}
