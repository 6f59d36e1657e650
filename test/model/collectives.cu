// RUN: %status 1 cuda-tidy %s | FileCheck %s --implicit-check-not=warning:
// RUN: cuda-tidy %s -- -DFIXED | count 0

#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_store.cuh>
#include <mma.h>

#ifdef FIXED
#define NEEDED(...) __VA_ARGS__
#else
#define NEEDED(...)
#endif

using Reduce = cub::BlockReduce<int, 128>;
using Load = cub::BlockLoad<int, 128, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
using Store = cub::BlockStore<int, 128, 4>;

__global__ void sharesUnion(const int *in, int *out) {
  __shared__ union {
    Load::TempStorage load;
    Reduce::TempStorage reduce;
  } storage;
  int items[4];
  Load(storage.load).Load(in, items);
  NEEDED(__syncthreads();)
  // CHECK: :[[@LINE+1]]:19: warning: {{.*}} reuses temporary storage that other threads may still be using, with no barrier between [cuda-race]
  const int sum = Reduce(storage.reduce).Sum(items);
  if (threadIdx.x == 0)
    *out = sum;
}

// A direct store has no use for its storage.
__global__ void lastTile(int *out, int n) {
  __shared__ Store::TempStorage storage;
  int items[4] = {};
  const int start = blockIdx.x * 512;
  Store(storage).Store(out + start, items, n - start);
  // CHECK: :[[@LINE+2]]:24: warning: the tile at 'out + start' reaches outside 'out'
  // CHECK: note: pad the buffer to whole tiles
  Store(storage).Store(out + start, items NEEDED(, n - start));
}

__global__ void sumsAll(const int *in, int *out) {
  __shared__ Reduce::TempStorage storage;
  const int sum = Reduce(storage).Sum(in[threadIdx.x] NEEDED(, blockDim.x));
  if (threadIdx.x == 0)
    *out = sum;
}

namespace wmma = nvcuda::wmma;
using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;

__global__ void storesTile(float *out) {
  Sums sums;
  wmma::fill_fragment(sums, 0.0f);
  // CHECK: :[[@LINE+1]]:27: warning: the access at 'out' writes past the end of 'out'
  wmma::store_matrix_sync(out, sums, 32 NEEDED(/ 2), wmma::mem_row_major);
}

__global__ void readsOtherWarpsTile(float *out) {
  __shared__ float tiles[2][16][16];
  Sums sums;
  wmma::fill_fragment(sums, 1.0f);
  wmma::store_matrix_sync(tiles[threadIdx.x / 32][0], sums, 16, wmma::mem_row_major);
  NEEDED(__syncthreads();)
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} reads what another thread writes
  out[threadIdx.x] = tiles[1 - threadIdx.x / 32][15][7];
}

void launchAll(const int *in) {
  int *out;
  cudaMalloc(&out, 1000 * sizeof(int));
  sharesUnion<<<1, 128>>>(in, out);
  lastTile<<<2, 128>>>(out, 1000);
  // CHECK: :[[@LINE+1]]:3: warning: blockDim.x is 64, but the kernel's 'BlockReduce' is compiled for 128 [cuda-launch-config]
  sumsAll<<<1, 64>>>(in, out);
  float *tile;
  cudaMalloc(&tile, 256 * sizeof(float));
  storesTile<<<1, 32>>>(tile);
  readsOtherWarpsTile<<<1, 64>>>(tile);
}
