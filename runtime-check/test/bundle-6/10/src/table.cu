#ifdef FIXED
#define SIZE 64
#else
#define SIZE 32
#endif
__global__ void gather(const float *const *Rows, float *Out) { if (::cuda_tidy::idle()) return; 
  __shared__ float Staged[SIZE]; ::cuda_tidy::array(&Staged, 128);
  (*::cuda_tidy::writes(&(Staged[threadIdx.x]))) = Rows[threadIdx.x][0];
  __syncthreads();
  Out[threadIdx.x] = Staged[1];
}
void launch(const float *const *Rows, float *Out) { gather<<<1, 64>>>(Rows, Out); }
