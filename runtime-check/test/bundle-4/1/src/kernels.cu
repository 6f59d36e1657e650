__global__ void shifted(const float *in, float4 *out) { if (::cuda_tidy::idle()) return; 
  out[threadIdx.x] = (*::cuda_tidy::reads(&(*(const float4 *)(in + 4 * threadIdx.x + 1))));
}

__global__ void carved(double *out) {
  extern __shared__ char pool[];
  double *sums = (double *)(pool + 3 * sizeof(int));
  sums[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = sums[31 - threadIdx.x];
}

__global__ void counter(int *out) {
  __shared__ int count;
  atomicAdd(&count, 1);
  __syncthreads();
  out[threadIdx.x] = count;
}

__global__ void tail(const float *in, float *out) {
  __shared__ float part[64];
  part[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  for (int s = 32; s > 0; s /= 2) {
    if (threadIdx.x < s)
      part[threadIdx.x] += part[threadIdx.x + s];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    *out = part[0];
}

__global__ void bins(const float *in, float *out) {
  float sum[4];
  for (int i = 0; i < 32; ++i)
    sum[i % 4] += in[i];
  out[threadIdx.x] = sum[threadIdx.x % 4];
}

__global__ void unset(const float *in, float *out) {
  float sum;
  for (int i = 0; i < 32; ++i)
    sum += in[i];
  out[threadIdx.x] = sum;
}

void run(void *out) {
  float *in;
  cudaMalloc(&in, 1024);
  cudaMemset(in, 0, 1024);
  shifted<<<1, 32>>>(in, (float4 *)out);
  carved<<<1, 32, 512>>>((double *)out);
  counter<<<1, 32>>>((int *)out);
  tail<<<1, 48>>>(in, (float *)out);
  bins<<<1, 32>>>(in, (float *)out);
  unset<<<1, 32>>>(in, (float *)out);
}
