// RUN: %expect_warnings

// Shared memory.

__global__ void histogram(const int *keys, int *out) {
  __shared__ int bins[64];
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the atomic on 'bins[keys[threadIdx.x]]' reads shared memory that nothing has written [cuda-uninitialized]
  atomicAdd(&bins[keys[threadIdx.x]], 1);
  __syncthreads();
  out[threadIdx.x % 64] = 0;
}

__global__ void oddBlock(const float *in, float *out) {
  __shared__ float s[128];
  const int t = threadIdx.x;
  s[t] = in[t];
  __syncthreads();
  for (int step = 1; step < blockDim.x; step *= 2) {
    if (t % (2 * step) == 0)
      // CHECK: :[[@LINE+1]]:{{.*}} warning: 's[t + step]' reads shared memory that nothing has written
      s[t] += s[t + step];
    __syncthreads();
  }
  if (t == 0)
    *out = s[0];
}
void launchOdd(const float *in, float *out) { oddBlock<<<1, 96>>>(in, out); }

__global__ void tail(const float *in, float *out, int n) {
  extern __shared__ float s[];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  if (i < n)
    s[t] = in[i];
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half)
      // CHECK: :[[@LINE+1]]:{{.*}} warning: 's[t + half]' reads shared memory that nothing has written
      s[t] = fmaxf(s[t], s[t + half]);
    __syncthreads();
  }
  if (t == 0)
    out[blockIdx.x] = s[0];
}
void launchTail(const float *in, float *out, int n) {
  tail<<<(n + 255) / 256, 256, 1024>>>(in, out, n);
}

__global__ void noHalo(const float *in, float *out) {
  __shared__ float s[66];
  s[threadIdx.x + 1] = in[threadIdx.x];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 3; ++k)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 's[threadIdx.x + k]' reads shared memory that nothing has written
    sum += s[threadIdx.x + k];
  out[threadIdx.x] = sum;
}
void launchNoHalo(const float *in, float *out) { noHalo<<<1, 64>>>(in, out); }

// Local memory.

__global__ void scalar(const float *in, float *out, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'sum' is used before it is given a value
  float sum;
  for (int k = 0; k < n; ++k)
    sum += in[k];
  out[threadIdx.x] = sum;
}

__global__ void array(const float *in, float *out, int n) {
  float sums[4];
  for (int k = 0; k < n; ++k)
    for (int j = 0; j < 4; ++j)
      // CHECK: :[[@LINE+1]]:{{.*}} warning: 'sums[j]' reads local memory that nothing has written
      sums[j] += in[4 * k + j];
  out[threadIdx.x] = sums[0] + sums[3];
}

// Device memory.

__global__ void twice(const int *in, int *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'in[threadIdx.x]' reads device memory that nothing has written
  out[threadIdx.x] = 2 * in[threadIdx.x];
}
void neverUploaded(int *out) {
  int *in;
  cudaMalloc(&in, 128);
  cudaDeviceSynchronize();
  twice<<<1, 32>>>(in, out);
}

__global__ void thrice(const int *in, int *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'in[threadIdx.x]' reads device memory that nothing has written
  out[threadIdx.x] = 3 * in[threadIdx.x];
  // CHECK: note: thread 16 reads in[16]
}
void halfUploaded(const int *host, int *out) {
  int *in;
  cudaMalloc(&in, 32 * sizeof(int));
  cudaMemcpy(in, host, 16 * sizeof(int), cudaMemcpyHostToDevice);
  thrice<<<1, 32>>>(in, out);
}

__global__ void add(int *total, int n) {
  if (int i = blockIdx.x * 256 + threadIdx.x; i < n)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 'total[i]' reads device memory that nothing has written
    total[i] += 1;
}
void neverCleared(int n, int rounds) {
  int *total;
  cudaMalloc(&total, n * sizeof(int));
  for (int round = 0; round < rounds; ++round)
    add<<<(n + 255) / 256, 256>>>(total, n);
}
