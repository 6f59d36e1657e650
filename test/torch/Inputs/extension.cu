// A PyTorch extension, correct as it stands. -DPLANTED drops two guards.

#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>

#include <algorithm>

#define CHECK_INPUT(x)                                                         \
  TORCH_CHECK((x).is_cuda(), #x " must be a CUDA tensor");                     \
  TORCH_CHECK((x).is_contiguous(), #x " must be contiguous")

namespace {

constexpr int kThreads = 256;

template <typename T, int N>
using Accessor32 = torch::PackedTensorAccessor32<T, N, at::RestrictPtrTraits>;
template <typename T, int N>
using Accessor64 = torch::PackedTensorAccessor64<T, N, at::RestrictPtrTraits>;

// One thread for each element, through bare pointers.
template <typename scalar_t>
__global__ void leaky_relu_kernel(scalar_t *__restrict__ data, float slope,
                                  int64_t n) {
  const int64_t i = int64_t(blockIdx.x) * blockDim.x + threadIdx.x;
#ifndef PLANTED
  if (i >= n)
    return;
#endif
  const float x = static_cast<float>(data[i]);
  data[i] = static_cast<scalar_t>(x > 0 ? x : slope * x);
}

// One thread for each element of a matrix, through accessors.
template <typename scalar_t>
__global__ void add_bias_kernel(const Accessor32<scalar_t, 2> input,
                                const Accessor32<scalar_t, 1> bias,
                                Accessor32<scalar_t, 2> output) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
#ifndef PLANTED
  if (row >= input.size(0) || col >= input.size(1))
    return;
#endif
  output[row][col] = input[row][col] + bias[col];
}

// One block for each row.
template <typename scalar_t>
__global__ void row_sum_kernel(const Accessor64<scalar_t, 2> input,
                               Accessor64<scalar_t, 1> sums) {
  __shared__ float partial[kThreads];
  const int64_t row = blockIdx.x;
  float sum = 0;
  for (int64_t col = threadIdx.x; col < input.size(1); col += blockDim.x)
    sum += static_cast<float>(input[row][col]);
  partial[threadIdx.x] = sum;
  __syncthreads();
  for (int half = kThreads / 2; half > 0; half /= 2) {
    if (threadIdx.x < half)
      partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    sums[row] = static_cast<scalar_t>(partial[0]);
}

// A grid of any size.
template <typename scalar_t>
__global__ void axpy_kernel(float alpha, const scalar_t *x, const scalar_t *y,
                            scalar_t *out, int64_t n) {
  const int64_t stride = int64_t(gridDim.x) * blockDim.x;
  for (int64_t i = int64_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n;
       i += stride)
    out[i] = static_cast<scalar_t>(alpha * static_cast<float>(x[i]) +
                                   static_cast<float>(y[i]));
}

// Needs no guard: its launcher admits only whole blocks.
template <typename scalar_t>
__global__ void scale_blocks_kernel(const scalar_t *input, const float *scales,
                                    scalar_t *output) {
  const int64_t i = int64_t(blockIdx.x) * blockDim.x + threadIdx.x;
  output[i] =
      static_cast<scalar_t>(static_cast<float>(input[i]) * scales[blockIdx.x]);
}

} // namespace

torch::Tensor leaky_relu_inplace(torch::Tensor self, double slope) {
  CHECK_INPUT(self);
  const c10::cuda::CUDAGuard guard(self.device());
  const int64_t n = self.numel();
  if (n == 0)
    return self;
  const int64_t blocks = (n + kThreads - 1) / kThreads;
  const cudaStream_t stream = at::cuda::getCurrentCUDAStream();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(self.scalar_type(), "leaky_relu", [&] {
    leaky_relu_kernel<scalar_t>
        <<<blocks, kThreads, 0, stream>>>(self.data_ptr<scalar_t>(), slope, n);
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return self;
}

torch::Tensor add_bias(const torch::Tensor &input, const torch::Tensor &bias) {
  CHECK_INPUT(input);
  CHECK_INPUT(bias);
  TORCH_CHECK(input.dim() == 2 && bias.dim() == 1, "expected [m, n] and [n]");
  TORCH_CHECK(bias.size(0) == input.size(1), "expected one bias per column");
  const c10::cuda::OptionalCUDAGuard guard(at::device_of(input));
  auto output = torch::empty_like(input);
  if (input.numel() == 0)
    return output;
  const dim3 threads(32, 8);
  const dim3 blocks((input.size(1) + threads.x - 1) / threads.x,
                    (input.size(0) + threads.y - 1) / threads.y);
  TORCH_CHECK(blocks.y <= 65535, "too many rows: ", input.size(0));
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(input.scalar_type(), "add_bias", [&] {
    add_bias_kernel<scalar_t>
        <<<blocks, threads, 0, at::cuda::getCurrentCUDAStream()>>>(
            input.packed_accessor32<scalar_t, 2, at::RestrictPtrTraits>(),
            bias.packed_accessor32<scalar_t, 1, at::RestrictPtrTraits>(),
            output.packed_accessor32<scalar_t, 2, at::RestrictPtrTraits>());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return output;
}

torch::Tensor row_sum(const torch::Tensor &input) {
  CHECK_INPUT(input);
  TORCH_CHECK(input.dim() == 2, "expected a matrix");
  const c10::cuda::CUDAGuard guard(input.device());
  const int64_t rows = input.size(0);
  auto sums = torch::empty({rows}, input.options());
  if (rows == 0)
    return sums;
  const auto stream = at::cuda::getCurrentCUDAStream();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(input.scalar_type(), "row_sum", [&] {
    row_sum_kernel<scalar_t><<<rows, kThreads, 0, stream>>>(
        input.packed_accessor64<scalar_t, 2, at::RestrictPtrTraits>(),
        sums.packed_accessor64<scalar_t, 1, at::RestrictPtrTraits>());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return sums;
}

torch::Tensor axpy(double alpha, const torch::Tensor &x,
                   const torch::Tensor &y) {
  CHECK_INPUT(x);
  CHECK_INPUT(y);
  TORCH_CHECK(x.sizes() == y.sizes(), "expected equal shapes");
  const c10::cuda::CUDAGuard guard(x.device());
  auto out = torch::empty_like(x);
  const int64_t n = x.numel();
  if (n == 0)
    return out;
  const int64_t blocks = std::min<int64_t>(
      (n + kThreads - 1) / kThreads,
      4 * at::cuda::getCurrentDeviceProperties()->multiProcessorCount);
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.scalar_type(), "axpy", [&] {
    axpy_kernel<scalar_t>
        <<<blocks, kThreads, 0, at::cuda::getCurrentCUDAStream()>>>(
            alpha, x.data_ptr<scalar_t>(), y.data_ptr<scalar_t>(),
            out.data_ptr<scalar_t>(), n);
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return out;
}

torch::Tensor scale_blocks(const torch::Tensor &input,
                           const torch::Tensor &scales) {
  CHECK_INPUT(input);
  CHECK_INPUT(scales);
  TORCH_CHECK(input.numel() > 0 && input.numel() % kThreads == 0,
              "expected whole blocks of ", kThreads, " elements");
  const int64_t blocks = (input.numel() + kThreads - 1) / kThreads;
  TORCH_CHECK(scales.numel() == blocks, "expected one scale per block");
  const c10::cuda::CUDAGuard guard(input.device());
  auto output = torch::empty_like(input);
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(input.scalar_type(), "scale_blocks", [&] {
    scale_blocks_kernel<scalar_t>
        <<<blocks, kThreads, 0, at::cuda::getCurrentCUDAStream()>>>(
            input.data_ptr<scalar_t>(), scales.data_ptr<float>(),
            output.data_ptr<scalar_t>());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return output;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  m.def("leaky_relu_", &leaky_relu_inplace, "Leaky ReLU, in place");
  m.def("add_bias", &add_bias, "Adds a vector to each row");
  m.def("row_sum", &row_sum, "Sums each row");
  m.def("axpy", &axpy, "alpha * x + y");
  m.def("scale_blocks", &scale_blocks, "Scales each block of 256 elements");
}
