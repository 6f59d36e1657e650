#pragma clang system_header

#include <initializer_list>

namespace at {
template <class T> struct ArrayRef {
  constexpr ArrayRef(const std::initializer_list<T> &List)
      : Data(List.begin()), Length(List.size()) {}
  constexpr const T &operator[](unsigned long I) const { return Data[I]; }
  const T *Data;
  unsigned long Length;
};

template <class T> T ceil_div(T, T);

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
  long dim() const;
  ArrayRef<long> sizes() const;
  bool is_contiguous() const;
  void *impl_;
};

struct Tensor : TensorBase {
  Tensor(const Tensor &);
  Tensor contiguous() const;
  Tensor view(ArrayRef<long>) const;
  const Tensor &resize_(ArrayRef<long>) const;
};

Tensor empty(ArrayRef<long>);
Tensor zeros_like(const Tensor &);
} // namespace at
