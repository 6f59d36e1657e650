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

#define FILL(name)                                                             \
  __global__ void name(float *data, long n) {                                  \
    const long i = blockIdx.x * 256L + threadIdx.x;                            \
    if (i < n)                                                                 \
      data[i] = 0;                                                             \
  }
#define START(name, tensor, n)                                                 \
  name<<<at::ceil_div<long>(n, 256), 256>>>((tensor).data_ptr<float>(), n)

FILL(made)
void launchMade(const at::Tensor &x) {
  const at::Tensor out = at::empty({x.size(0), 2});
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'made' is launched for
  START(made, out.contiguous(), x.sizes()[0] * 2 + 1);
}

FILL(alike)
void launchAlike(const at::Tensor &x) {
  const long n = x.numel();
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'alike' is launched for
  START(alike, at::zeros_like(x), n + 1);
}

FILL(viewed)
void launchViewed() {
  const at::Tensor rows = at::empty({1000}).view({-1, 10});
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'viewed' is launched for 1100 elements, but 'data' holds 1000
  START(viewed, rows, rows.size(0) * 11);
}

FILL(ranked)
void launchRanked(const at::Tensor &x) {
  if (x.dim() == 2)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 'ranked' is launched for
    START(ranked, x, x.size(0) * x.size(1) * 2);
}

// A tensor of unknown rank may have more dimensions, and one that is resized has
// another size.
FILL(fits)
void launchFits(const at::Tensor &x) {
  START(fits, x, x.size(0) * 3);
  START(fits, at::zeros_like(x), x.size(0) * 3);
  const at::Tensor grown = at::empty({10});
  grown.resize_({1000});
  START(fits, grown, 1000);
}

// The count is a product over the shape.
__global__ void overShape(float *data) {
  // CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
  data[blockIdx.x * blockDim.x + threadIdx.x] = 0;
}
void launchOverShape(const at::Tensor &x) {
  long count = 1;
  for (int axis = 0; axis < x.dim(); ++axis)
    count *= x.size(axis);
  overShape<<<(count + 255) / 256, 256>>>(x.data_ptr<float>());
}

// A test that cannot be decided may go either way.
__global__ void eitherWay(float *data) {
  // CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
  data[blockIdx.x * blockDim.x + threadIdx.x] = 0;
}
void launchEitherWay(const at::Tensor &x) {
  const long n = x.is_contiguous() ? x.numel() : x.size(0);
  eitherWay<<<(n + 255) / 256, 256>>>(x.data_ptr<float>());
}
