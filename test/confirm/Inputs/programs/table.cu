#ifdef FIXED
#define SIZE 64
#else
#define SIZE 32
#endif
__global__ void gather(const float *const *Rows, float *Out) {
  __shared__ float Staged[SIZE];
  Staged[threadIdx.x] = Rows[threadIdx.x][0];
  __syncthreads();
  Out[threadIdx.x] = Staged[1];
}
void launch(const float *const *Rows, float *Out) { gather<<<1, 64>>>(Rows, Out); }
