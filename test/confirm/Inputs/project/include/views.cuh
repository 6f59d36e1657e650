#pragma once

template <typename T> struct View {
  int Count;
  T *Data;
};

#define AT(V, I) (V.Data[I] += STEP)

namespace {
template <typename T> __global__ void bump(View<T> V, float Scale) {
  AT(V, blockIdx.x * blockDim.x + threadIdx.x) *= Scale;
}
} // namespace
