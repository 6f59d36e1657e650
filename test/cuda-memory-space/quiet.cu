// RUN: %expect_silence

#include <cstdlib>
#include <thrust/device_vector.h>
#include <vector>

__global__ void fill(int *a) { a[threadIdx.x] = 1; }

void managedAndPinned() {
  int *managed, *pinned, host[32] = {};
  cudaMallocManaged(&managed, 128);
  cudaMallocHost(&pinned, 128);
  cudaMemcpy(managed, host, 128, cudaMemcpyHostToHost);
  cudaMemcpy(host, pinned, 128, cudaMemcpyDefault);
  fill<<<1, 32>>>(managed);
  fill<<<1, 32>>>(pinned);
  cudaFree(managed);
  cudaFreeHost(pinned);
}

void registered() {
  std::vector<int> v(32);
  cudaHostRegister(v.data(), 128, cudaHostRegisterMapped);
  fill<<<1, 32>>>(v.data());
  cudaHostUnregister(v.data());
}

void pin(void *memory);
void pinnedOutOfSight() {
  int *a = (int *)malloc(128);
  pin(a);
  fill<<<1, 32>>>(a);
}

struct Unified {
  static void *operator new(size_t bytes);
  static void operator delete(void *memory);
  int values[32];
};
void ownOperatorNew() {
  Unified *u = new Unified;
  fill<<<1, 32>>>(u->values);
  cudaDeviceSynchronize();
  delete u;
}

template <typename T> struct ManagedAllocator {
  using value_type = T;
  T *allocate(size_t count);
  void deallocate(T *memory, size_t count);
};
void ownAllocator() {
  std::vector<int, ManagedAllocator<int>> v(32);
  fill<<<1, 32>>>(v.data());
}

// The caller keeps the two flags in step.
int eitherSide(bool onGpu, bool launches) {
  int *a;
  if (onGpu)
    cudaMalloc(&a, 128);
  else
    a = new int[32]();
  if (!launches)
    return a[0];
  fill<<<1, 32>>>(a);
  return 0;
}

__global__ void optional(int *a, int *extra, bool hasExtra) {
  a[threadIdx.x] = hasExtra ? extra[threadIdx.x] : 0;
}
void nullIsNotFollowed(int *a, bool hasExtra) {
  optional<<<1, 32>>>(a, nullptr, hasExtra);
}

struct Buffers {
  int size;
  int *data;
};
void setUp(Buffers *b);
void setOutOfSight() {
  Buffers b;
  b.size = 32;
  setUp(&b);
  fill<<<1, 32>>>(b.data);
}

__device__ int numbers[32];
void symbols(int *host) {
  int *address;
  cudaMemcpyToSymbol(numbers, host, 128);
  cudaGetSymbolAddress((void **)&address, numbers);
  fill<<<1, 32>>>(address);
  cudaMemcpyFromSymbol(host, numbers, 128);
}

struct Row {
  int *data;
};
__global__ void follow(Row *row) { row->data[threadIdx.x] = 1; }
void patchedAfterCopy() {
  Row host{new int[32]}, *row;
  int *data;
  cudaMalloc(&row, sizeof(Row));
  cudaMalloc(&data, 128);
  cudaMemcpy(row, &host, sizeof(Row), cudaMemcpyHostToDevice);
  cudaMemcpy(&row->data, &data, sizeof data, cudaMemcpyHostToDevice);
  follow<<<1, 32>>>(row);
}

int thrustCopiesElements() {
  thrust::device_vector<int> v(32);
  fill<<<1, 32>>>(thrust::raw_pointer_cast(v.data()));
  return v[3];
}

void reservedStorage(const int *device) {
  std::vector<int> host;
  host.reserve(32);
  cudaMemcpy(host.data(), device, 128, cudaMemcpyDeviceToHost);
}

void calledAndNotLaunched(void (*kernel)(int *), int *a) { kernel(a); }
void passesKernel() {
  int *a;
  cudaMalloc(&a, 128);
  calledAndNotLaunched(fill, a);
}

// This stays last, since the pragma excuses the rest of the file.
__global__ void twice(int *a) { a[threadIdx.x] *= 2; }
void offloadedLoop() {
  int *a;
  cudaMalloc(&a, 128);
#pragma acc parallel loop deviceptr(a)
  for (int i = 0; i < 32; ++i)
    a[i] = i;
  twice<<<1, 32>>>(a);
}
