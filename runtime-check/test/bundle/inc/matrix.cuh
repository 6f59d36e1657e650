// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

struct Matrix {
  int Width, Height;
  float *Data;
};

namespace {
template <typename T> __global__ void fill(Matrix M, T Value) {
  int Column = blockIdx.x * blockDim.x + threadIdx.x;
  int Row = blockIdx.y * blockDim.y + threadIdx.y;
  *::cuda_tidy::writes(&M.Data[Row * M.Width + Column]) = Value;
}
} // namespace
