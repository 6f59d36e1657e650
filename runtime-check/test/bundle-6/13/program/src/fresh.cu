__global__ void add(int *Sum) { atomicAdd( ::cuda_tidy::atomic(Sum), threadIdx.x); }
int main() {
  int *Sum, Host;
  cudaMalloc(&Sum, sizeof(int));
#ifdef FIXED
  cudaMemset(Sum, 0, sizeof(int));
#endif
  (::cuda_tidy::Accused(), add<<<1, 32>>>(Sum));
  cudaMemcpy(&Host, Sum, sizeof(int), cudaMemcpyDeviceToHost);
  return Host;
}
