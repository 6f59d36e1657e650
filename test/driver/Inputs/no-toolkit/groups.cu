// Cooperative groups give ranks and barriers as the built-ins do.

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

__global__ void sums(int *out) {
  __shared__ int partial[4];
  cg::thread_block block = cg::this_thread_block();
  cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  int before = cg::exclusive_scan(warp, out[block.thread_rank()]);
  int sum = cg::reduce(warp, before, cg::plus<int>());
  if (warp.thread_rank() == warp.size() - 1)
    partial[warp.meta_group_rank()] = sum;
  block.sync();
  out[block.thread_rank()] = warp.shfl_down(partial[0], 1);
}

__global__ void stall(int *out) {
  cg::thread_block block = cg::this_thread_block();
  if (block.thread_rank() < 48)
    cg::sync(block);
  out[cg::this_grid().thread_rank()] = 0;
}

void run(int *out) {
  sums<<<1, 256>>>(out);
  stall<<<1, 256>>>(out);
}
