// RUN: cuda-tidy --checks=-*,cuda-uninitialized %s | count 0

// The sums that take in the unwritten half are never used.
__global__ void lastWarp(const int *in, int *out) {
  __shared__ volatile int s[64];
  const int t = threadIdx.x;
  s[t] = in[t];
  for (int half = 16; half > 0; half /= 2) {
    __syncwarp();
    const int other = s[t + half];
    __syncwarp();
    s[t] += other;
  }
  if (t == 0)
    *out = s[0];
}
void launchWarp(const int *in, int *out) { lastWarp<<<1, 32>>>(in, out); }

// The threads that read unwritten rows store nothing.
__global__ void tiles(const float *a, const float *b, float *c, int rows) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x, y = threadIdx.y, row = blockIdx.x * 16 + y;
  if (row < rows)
    left[y][x] = a[row * 16 + x];
  right[y][x] = b[y * 16 + x];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 16; ++k)
    sum += left[y][k] * right[k][x];
  if (row < rows)
    c[row * 16 + x] = sum;
}
void launchTiles(const float *a, const float *b, float *c, int rows) {
  tiles<<<(rows + 15) / 16, dim3(16, 16)>>>(a, b, c, rows);
}

__global__ void discarded(const int *in, int *out) {
  __shared__ int s[33];
  s[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  const int next = s[threadIdx.x + 1];
  out[threadIdx.x] = threadIdx.x < 31 ? next : 0;
}
void launchDiscarded(const int *in, int *out) { discarded<<<1, 32>>>(in, out); }

__device__ void load(int *to);
__global__ void writtenOutOfSight(int *out) {
  __shared__ int s[32], t[32];
  int own[2];
  load(s);
  load(own);
  asm("st.shared.u32 [%0], 0;" ::"r"(
      (unsigned)__cvta_generic_to_shared(t + threadIdx.x)));
  out[threadIdx.x] = s[threadIdx.x] + t[threadIdx.x] + own[1];
}

__global__ void variables(const float *in, float *out, int n) {
  float best, wide[4], given;
  for (int k = 0; k < n; ++k)
    best = k == 0 ? in[k] : fmaxf(best, in[k]);
  *reinterpret_cast<float4 *>(wide) = *reinterpret_cast<const float4 *>(in);
  if (threadIdx.x == 0)
    given = in[0];
  out[threadIdx.x] = best + wide[1] + __shfl_sync(~0u, given, 0);
}

__global__ void fill(int *a) { a[threadIdx.x] = 1; }
__global__ void add(int *a, bool first) {
  a[threadIdx.x] = first ? 1 : a[threadIdx.x] + 1;
}
void prepare(int *a);
void deviceMemory(int rounds, bool clears) {
  int *a, *b, *c, *d;
  cudaMalloc(&d, 128);
  prepare(d);
  add<<<1, 32>>>(d, false);
  cudaMalloc(&a, 128);
  fill<<<1, 32>>>(a);
  add<<<1, 32>>>(a, false);
  cudaMalloc(&b, 128);
  for (int round = 0; round < rounds; ++round)
    add<<<1, 32>>>(b, round == 0);
  cudaMalloc(&c, 128);
  if (clears)
    cudaMemset(c, 0, 128);
  add<<<1, 32>>>(c, false);
}

__global__ void raise(int *flag) { atomicExch(flag, 1); }
void exchanged() {
  int *flag;
  cudaMalloc(&flag, 4);
  raise<<<1, 32>>>(flag);
}

struct Quad {
  float part[4];
  __device__ static Quad zeros() {
    Quad q;
    for (int k = 0; k < 4; ++k)
      q.part[k] = 0;
    return q;
  }
};
__global__ void membersOfALocal(const float *in, float *out, int n) {
  Quad sum = Quad::zeros();
  for (int i = 0; i < n; ++i)
    sum.part[i % 4] += in[i];
  float2 pair;
  pair.x = in[0];
  pair.y = in[1];
  out[threadIdx.x] = sum.part[threadIdx.x % 4] + (pair.x > 0 ? pair.x : pair.y);
}
