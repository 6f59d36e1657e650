import cupy as cp

source = r"""
extern "C" __global__ void clear(float *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  a[i] = 0;
}"""
clear = cp.RawKernel(source, "clear")

n = 1000
a = cp.empty(n, dtype=cp.float32)
clear(((n + 255) // 256,), (256,), (a, n))

other = cp.RawKernel(open("other.cu").read(), "other")
