// RUN: %status 1 cuda-tidy %s -- -arch=sm_90 | FileCheck %s --implicit-check-not=warning:
// RUN: cuda-tidy %s -- -arch=sm_90 -DFIXED | count 0

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;

#ifdef FIXED
#define NEEDED(...) __VA_ARGS__
constexpr int Slack = 0;
#else
#define NEEDED(...)
constexpr int Slack = 1;
#endif

__device__ void copy(int *to, const int *from) {
  const unsigned address = __cvta_generic_to_shared(to);
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(address), "l"(from));
}
__device__ void commit() { asm volatile("cp.async.commit_group;"); }
template <int Left> __device__ void await() {
  asm volatile("cp.async.wait_group %0;" ::"n"(Left));
}

__global__ void neverAwaited(const int *in, int *out) {
  __shared__ int tile[64];
  copy(&tile[threadIdx.x], in + threadIdx.x);
  commit();
  NEEDED(await<0>();)
  // CHECK: :[[@LINE+3]]:22: warning: 'tile[threadIdx.x]' reads what an asynchronous copy may still be writing [cuda-race]
  // CHECK: note: thread 0 starts a copy to byte 0 of 'tile' here
  // CHECK: note: wait for the copy first
  out[threadIdx.x] = tile[threadIdx.x];
}

__global__ void barrierBeforeWait(const int *in, int *out) {
  __shared__ int tile[64];
  copy(&tile[threadIdx.x], in + threadIdx.x);
  commit();
  __syncthreads();
  await<0>();
  NEEDED(__syncthreads();)
  // CHECK: :[[@LINE+2]]:22: warning: {{.*}} reads what another thread writes, with no barrier between
  // CHECK: note: put a barrier after the wait for the copy
  out[threadIdx.x] = tile[63 - threadIdx.x];
}

__global__ void laxWait(const int *in, int *out, int tiles) {
  __shared__ int stage[3][64];
  const auto fetch = [&](int k) {
    if (k < tiles)
      __pipeline_memcpy_async(&stage[k % 3][threadIdx.x], in + 64 * k + threadIdx.x, 4);
    __pipeline_commit();
  };
  fetch(0);
  fetch(1);
  int sum = 0;
  for (int k = 0; k < tiles; ++k) {
    __pipeline_wait_prior(1 + Slack);
    __syncthreads();
    fetch(k + 2);
    // CHECK: :[[@LINE+2]]:12: warning: {{.*}} may still be writing
    // CHECK: :[[@LINE-4]]:5: note: this wait leaves that copy in flight
    sum += stage[k % 3][63 - threadIdx.x];
  }
  out[threadIdx.x] = sum;
}

// Three stages are started in two buffers.
__global__ void stageRefilled(const int *in, int *out, int tiles) {
  __shared__ int stage[2][64];
  auto pipe = cuda::make_pipeline();
  int sum = 0;
  for (int k = 0, next = 0; k < tiles; ++k) {
    for (; next < tiles && next < k + 2 + Slack; ++next) {
      pipe.producer_acquire();
      cuda::memcpy_async(&stage[next % 2][threadIdx.x], in + 64 * next + threadIdx.x, 4, pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    // CHECK: :[[@LINE+1]]:12: warning: {{.*}} may still be writing
    sum += stage[k % 2][threadIdx.x];
    pipe.consumer_release();
  }
  out[threadIdx.x] = sum;
}

__global__ void byGroup(const int *in, int *out) {
  __shared__ int tile[256];
  const cg::thread_block block = cg::this_thread_block();
  cg::memcpy_async(block, tile, in, sizeof tile);
  NEEDED(cg::wait(block);)
  block.sync();
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} may still be writing
  out[threadIdx.x] = tile[4 * threadIdx.x];
}

__global__ void raceAfterBarrierObject(const int *in, int *out) {
  __shared__ int tile[64], sums[64];
  __shared__ cuda::barrier<cuda::thread_scope_block> ready;
  if (threadIdx.x == 0)
    init(&ready, 64);
  __syncthreads();
  cuda::memcpy_async(&tile[threadIdx.x], in + threadIdx.x, 4, ready);
  ready.arrive_and_wait();
  sums[threadIdx.x] = tile[63 - threadIdx.x];
  NEEDED(ready.arrive_and_wait();)
  // CHECK: :[[@LINE+1]]:22: warning: 'sums[63 - threadIdx.x]' reads what another thread writes
  out[threadIdx.x] = sums[63 - threadIdx.x];
}

__global__ void waitsBeforeInit() {
  __shared__ cuda::barrier<cuda::thread_scope_block> ready;
  if (threadIdx.x == 0)
    init(&ready, 64);
  NEEDED(__syncthreads();)
  // CHECK: :[[@LINE+1]]:3: warning: threads may wait at 'ready' before another has initialised it
  ready.arrive_and_wait();
}

// The last round loads a register that nothing uses.
__global__ void prefetchesTooFar(const int *in, int *out) {
  __shared__ int stage[5][64];
  int ahead[2], sum = 0;
  for (int k = 0; k < 5; ++k) {
    copy(&stage[k][threadIdx.x], in + 64 * k + threadIdx.x);
    commit();
  }
  await<1>();
  ahead[0] = stage[0][threadIdx.x];
  for (int k = 0; k < 4; ++k) {
    ahead[(k + 1) % 2] = stage[k + 1][threadIdx.x];
    sum += ahead[k % 2];
  }
  await<0>();
  out[threadIdx.x] = sum;
}

void launchAll(const int *in, int *out, int tiles) {
  neverAwaited<<<1, 64>>>(in, out);
  barrierBeforeWait<<<1, 64>>>(in, out);
  laxWait<<<1, 64>>>(in, out, tiles);
  stageRefilled<<<1, 64>>>(in, out, tiles);
  byGroup<<<1, 64>>>(in, out);
  raceAfterBarrierObject<<<1, 64>>>(in, out);
  waitsBeforeInit<<<1, 64>>>();
  prefetchesTooFar<<<1, 64>>>(in, out);
}
