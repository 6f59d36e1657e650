// RUN: %expect_silence

#include <memory>
#include <thrust/device_vector.h>
#include <utility>
#include <vector>

__global__ void fill(int *a) { a[threadIdx.x] = 1; }

struct Buffer {
  int *data = nullptr;
  Buffer() { cudaMalloc(&data, 128); }
  Buffer(const Buffer &) : Buffer() {}
  Buffer(Buffer &&other) noexcept : data(std::exchange(other.data, nullptr)) {}
  Buffer &operator=(Buffer other) {
    std::swap(data, other.data);
    return *this;
  }
  ~Buffer() { cudaFree(data); }
};
static Buffer make(bool first) {
  Buffer a, b;
  if (first)
    return a;
  return b;
}

void movesAndCopies(bool first) {
  Buffer a = make(first), b;
  b = Buffer();
  std::vector<Buffer> all;
  all.push_back(std::move(a));
  all.push_back(b);
  all.emplace_back();
  std::vector<Buffer> copy = all, moved = std::move(all);
  fill<<<1, 32>>>(moved[0].data);
  fill<<<1, 32>>>(b.data);
}

void movedIntoTheLibrary() {
  std::shared_ptr<Buffer> owner;
  std::pair<int, Buffer> other;
  int *a, *b;
  {
    Buffer first, second;
    a = first.data;
    b = second.data;
    owner = std::make_shared<Buffer>(std::move(first));
    std::swap(other.second, second);
  }
  fill<<<1, 32>>>(a);
  fill<<<1, 32>>>(b);
}

struct Counted {
  int *data, *users;
  Counted() : users(new int(1)) { cudaMalloc(&data, 128); }
  Counted(const Counted &o) : data(o.data), users(o.users) { ++*users; }
  ~Counted() {
    if (--*users == 0)
      cudaFree(data);
  }
};
static void look(Counted) {}
void counted() {
  Counted c;
  look(c);
  fill<<<1, 32>>>(c.data);
}

void regrown(int *a, int have, int want) {
  if (want > have) {
    cudaFree(a);
    cudaMalloc(&a, want);
  }
  fill<<<1, 1>>>(a);
}

void anewEachRound(int rounds) {
  for (int round = 0; round < rounds; ++round) {
    int *a;
    cudaMalloc(&a, 128);
    fill<<<1, 32>>>(a);
    cudaFree(a);
  }
}

void freedInTheLastRound(int *a, int rounds) {
  for (int round = 0; round < rounds; ++round) {
    fill<<<1, 32>>>(a);
    if (round == rounds - 1)
      cudaFree(a);
  }
}

// The caller never sets both.
void flags(int *a, bool frees, bool launches) {
  if (frees)
    cudaFree(a);
  if (launches)
    fill<<<1, 32>>>(a);
}

void vectorMovedOrShrunk() {
  thrust::device_vector<int> outer;
  int *a;
  {
    thrust::device_vector<int> v(64);
    a = thrust::raw_pointer_cast(v.data());
    v.resize(32);
    outer = std::move(v);
  }
  fill<<<1, 32>>>(a);
}

void freedInItsStream(cudaStream_t stream) {
  int *a;
  cudaMallocAsync(&a, 128, stream);
  fill<<<1, 32, 0, stream>>>(a);
  cudaFreeAsync(a, stream);
}

void twoSlots(int *device, int chunks, cudaStream_t stream, cudaEvent_t *done) {
  int *staging;
  cudaMallocHost(&staging, 256);
  for (int c = 0; c < chunks; ++c) {
    int *slot = staging + c % 2 * 32;
    cudaEventSynchronize(done[c % 2]);
    slot[0] = c;
    cudaMemcpyAsync(device + 32 * c, slot, 128, cudaMemcpyHostToDevice, stream);
    cudaEventRecord(done[c % 2], stream);
  }
  cudaFreeHost(staging);
}
