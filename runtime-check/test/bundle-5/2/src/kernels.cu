#define COMMIT() asm volatile("cp.async.commit_group;")
#define AWAIT(n) asm volatile("cp.async.wait_group %0;" ::"n"(n))

__device__ void copy(int *to, const int *from) {
  const unsigned address = __cvta_generic_to_shared(to);
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"( ::cuda_tidy::span(::cuda_tidy::Record::Copy, true, address, 4)), "l"(from));
}

__global__ void lax(const int *in, int *out) { if (::cuda_tidy::idle()) return; 
  __shared__ int tile[64];
  copy(&tile[threadIdx.x], in + threadIdx.x);
  if (::cuda_tidy::commits(), false) {} else COMMIT();
  if (::cuda_tidy::awaits(1), false) {} else AWAIT(1);
  if (::cuda_tidy::barrier(0, 0), false) {} else asm volatile("bar.sync 0;");
  out[threadIdx.x] = (*::cuda_tidy::reads(&(tile[63 - threadIdx.x])));
  if (::cuda_tidy::awaits(0), false) {} else AWAIT(0);
}

__global__ void early(const int *in, int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = 0;
  __syncthreads();
  out[threadIdx.x] = tile[63 - threadIdx.x];
  copy(&tile[threadIdx.x], in + threadIdx.x);
  COMMIT();
  AWAIT(0);
}

__global__ void halfWarp(int *a) {
  a[threadIdx.x] = __shfl_xor_sync(0xffff, a[threadIdx.x], 1);
}

void run(const int *in, int *out) {
  lax<<<1, 64>>>(in, out);
  early<<<1, 64>>>(in, out);
  halfWarp<<<1, 32>>>(out);
}
