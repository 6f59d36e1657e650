// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Groups of threads, from a tile to the grid.

#ifndef CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_H
#define CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_H

#include "cuda_runtime.h"
#include <assert.h>

// The model knows a method by its name and that of the class that declares it,
// so the tiles' base classes have the names that they have in the toolkit.
namespace cooperative_groups {

class thread_group {
public:
  __device__ void sync() const;
  __device__ unsigned long long size() const;
  __device__ unsigned long long num_threads() const;
  __device__ unsigned long long thread_rank() const;

private:
  unsigned long long __state[2];
};

#define __WHOLE_GROUP(Count)                                                   \
  __device__ static Count size();                                              \
  __device__ static Count num_threads();                                       \
  __device__ static Count thread_rank();                                       \
  __device__ static dim3 thread_index();                                       \
  __device__ static dim3 dim_threads();                                        \
  __device__ arrival_token barrier_arrive() const;                             \
  __device__ void barrier_wait(arrival_token &&) const;
#define __GROUP_OF_BLOCKS(Count)                                               \
  __WHOLE_GROUP(Count)                                                         \
  __device__ static Count num_blocks();                                        \
  __device__ static Count block_rank();                                        \
  __device__ static dim3 block_index();                                        \
  __device__ static dim3 dim_blocks();
#define __COLLECTIVES                                                          \
  template <class __T> __device__ __T shfl(__T, int) const;                    \
  template <class __T> __device__ __T shfl_up(__T, unsigned) const;            \
  template <class __T> __device__ __T shfl_down(__T, unsigned) const;          \
  template <class __T> __device__ unsigned match_any(__T) const;               \
  template <class __T> __device__ unsigned match_all(__T, int &) const;        \
  __device__ int any(int) const;                                               \
  __device__ int all(int) const;                                               \
  __device__ unsigned ballot(int) const;

class thread_block : public thread_group {
public:
  struct arrival_token {};
  __WHOLE_GROUP(unsigned)
  __device__ static void sync();
  __device__ static dim3 group_index();
  __device__ static dim3 group_dim();
};

class cluster_group : public thread_group {
public:
  struct arrival_token {};
  __GROUP_OF_BLOCKS(unsigned)
  __device__ static void sync();
  __device__ static void barrier_wait();
  __device__ static unsigned query_shared_rank(const void *);
  template <class __T> __device__ static __T *map_shared_rank(__T *, int);
};

class grid_group : public thread_group {
public:
  typedef unsigned arrival_token;
  __GROUP_OF_BLOCKS(unsigned long long)
  __device__ void sync() const;
  __device__ bool is_valid() const;
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_clusters();
  __device__ static dim3 cluster_index();
  __device__ static unsigned long long num_clusters();
  __device__ static unsigned long long cluster_rank();
};

class coalesced_group : public thread_group {
public:
  __COLLECTIVES
  __device__ void sync() const;
  __device__ unsigned size() const;
  __device__ unsigned num_threads() const;
  __device__ unsigned thread_rank() const;
  __device__ unsigned meta_group_rank() const;
  __device__ unsigned meta_group_size() const;
};

template <unsigned __Size> class __static_size_tile_base {
public:
  __COLLECTIVES
  template <class __T> __device__ __T shfl_xor(__T, unsigned) const;
  __device__ static void sync();
  __device__ static unsigned thread_rank();
  __device__ static constexpr unsigned size() { return __Size; }
  __device__ static constexpr unsigned num_threads() { return __Size; }
};

template <unsigned __Size, class __Parent>
class __static_parent_thread_block_tile_base
    : public __static_size_tile_base<__Size> {
public:
  __device__ static unsigned meta_group_rank();
  __device__ static unsigned meta_group_size();
};

template <unsigned __Size, class __Parent = void>
class thread_block_tile
    : public __static_parent_thread_block_tile_base<__Size, __Parent> {
public:
  /// A tile whose type names no parent is made from one that does.
  template <class __Other>
  __device__ thread_block_tile(const thread_block_tile<__Size, __Other> &);
  __device__ operator thread_group() const;
};

#undef __WHOLE_GROUP
#undef __GROUP_OF_BLOCKS
#undef __COLLECTIVES

template <unsigned __MaxBlockSize = 1024> struct block_tile_memory {};

__device__ thread_block_tile<1> this_thread();
__device__ coalesced_group coalesced_threads();
__device__ thread_block this_thread_block();
template <unsigned __Size>
__device__ thread_block this_thread_block(block_tile_memory<__Size> &);
__device__ cluster_group this_cluster();
__device__ grid_group this_grid();

template <unsigned __Size, class __Parent>
__device__ thread_block_tile<__Size, __Parent>
tiled_partition(const __Parent &);
__device__ thread_group tiled_partition(const thread_group &, unsigned);
__device__ coalesced_group tiled_partition(const coalesced_group &, unsigned);
template <class __Group>
__device__ coalesced_group binary_partition(const __Group &, bool);
template <class __Group, class __Label>
__device__ coalesced_group labeled_partition(const __Group &, __Label);

template <class __Group> __device__ void sync(const __Group &);
template <class __Group>
__device__ auto thread_rank(const __Group &__g) -> decltype(__g.thread_rank());
template <class __Group>
__device__ auto group_size(const __Group &__g) -> decltype(__g.size());
template <class __Group, class __F, class... __Arguments>
__device__ void invoke_one(const __Group &, __F &&, __Arguments &&...);
template <class __Group, class __F, class... __Arguments>
__device__ auto invoke_one_broadcast(const __Group &, __F &&__f,
                                     __Arguments &&...__a)
    -> decltype(__f(__a...));

} // namespace cooperative_groups

#endif
