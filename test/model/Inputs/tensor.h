#pragma clang system_header

namespace at {
struct TensorAccessor {
  __device__ float &operator[](int);
  float *Data;
  const int *Sizes, *Strides;
};

template <int N> struct GenericPackedTensorAccessorBase {
  __device__ int size(int) const;
  float *Data;
  int Sizes[N], Strides[N];
};

template <int N>
struct GenericPackedTensorAccessor : GenericPackedTensorAccessorBase<N> {
  __device__ TensorAccessor operator[](int);
};

struct TensorBase {
  long numel() const;
  long size(long) const;
  template <class T> T *data_ptr() const;
  template <int N> GenericPackedTensorAccessor<N> packed_accessor32() const;
  void *Impl;
};
} // namespace at
