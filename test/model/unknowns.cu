// RUN: %expect_warnings

// Loads of one element agree, and so do tests of one float.
__global__ void signs(const float *x, int *o) {
  const int i = threadIdx.x;
  if (i % 2 == 0 && x[i / 2] > 0.f)
    o[i / 2] = 1;
  if (i % 2 == 1 && x[i / 2] < 0.f)
    o[i / 2] = 2;
}
__global__ void overlappingRanges(const float *x, int *o) {
  const int i = threadIdx.x;
  if (x[i] > 0.25f)
    o[i] = i;
  if (x[i + 1] < 0.5f)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 'o[i + 1]' overwrites what
    o[i + 1] = -i;
}
__global__ void disjointRanges(const float *x, int *o) {
  const int i = threadIdx.x;
  if (x[i] > 0.5f)
    o[i] = i;
  if (x[i + 1] < 0.25f)
    o[i + 1] = -i;
}
__global__ void loadedStart(const int *x, const int *start, int *o) {
  const int j = start[0] + threadIdx.x;
  if (x[j])
    o[j] = j;
  if (!x[j + 1])
    o[j + 1] = -j;
}

// No loaded value is chosen so as to overflow.
__global__ void lagged(const float *in, const int *lag, float *out) {
  const int i = threadIdx.x;
  out[i] = in[(i + lag[i]) % 900];
}
void launchLagged(const int *lag, float *out) {
  float *in;
  cudaMalloc(&in, 900 * sizeof(float));
  cudaMemset(in, 0, 900 * sizeof(float));
  lagged<<<1, 64>>>(in, lag, out);
}

// A size is not 0, but a flag may be.
__global__ void bySize(float *o, int n) {
  __shared__ float s[64];
  s[threadIdx.x] = o[threadIdx.x];
  if (n > 0)
    __syncthreads();
  o[threadIdx.x] = s[63 - threadIdx.x];
}
__global__ void byFlag(float *o, int wait) {
  __shared__ float s[64];
  s[threadIdx.x] = o[threadIdx.x];
  if (wait)
    __syncthreads();
  // CHECK: :[[@LINE+2]]:{{.*}} warning: 's[63 - threadIdx.x]' reads what
  // CHECK: note: launched here with grid 1 and block 64, when n = 0
  o[threadIdx.x] = s[63 - threadIdx.x];
}
void launch(float *o, int n) {
  bySize<<<1, 64>>>(o, n);
  byFlag<<<1, 64>>>(o, n);
}

// With no launch in sight, a loop that steps over four rows has four threads
// along y.
__global__ void ring(const float *in, float *out) {
  __shared__ float rows[16][32];
  for (int l = 0; l < 128; l += 4) {
    rows[(l + 8 + threadIdx.y) % 16][threadIdx.x] = in[l * 32 + threadIdx.x];
    out[(l + threadIdx.y) * 32 + threadIdx.x] =
        rows[(l + threadIdx.y) % 16][threadIdx.x];
    __syncthreads();
  }
}

// A function has no state for having "read" in its name.
int threadsAlready(int);
__global__ void unreached(float *o) { *o += 1; }
void sameAnswer(float *o) {
  if (threadsAlready(1) != threadsAlready(1))
    unreached<<<1, 64>>>(o);
  unreached<<<1, 1>>>(o);
}

// But one that returns a pointer may return another each time.
float *take(int);
__global__ void shift(float *to, const float *from) {
  to[threadIdx.x] = from[threadIdx.x + 1];
}
void twoBuffers() { shift<<<1, 64>>>(take(65), take(65)); }
