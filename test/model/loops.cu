// Ordinary ways to write a loop do not hide a fault in it. With SYNC, each kernel
// is correct.
// RUN: %status 1 cuda-tidy %s -- -DSYNC= > %t
// RUN: FileCheck %s --implicit-check-not=warning: < %t
// RUN: cuda-tidy %s -- '-DSYNC=__syncthreads()' | count 0

__global__ void zeroedAccumulator(const float *in, float *out, int n) {
  __shared__ float tile[256];
  float acc[4][4] = {0};
  for (int step = 0; step < n; ++step) {
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} in the iteration before{{.*}} [cuda-race]
    tile[threadIdx.x] = in[step * 256 + threadIdx.x];
    __syncthreads();
    for (int k = 0; k < 16; ++k)
      for (int r = 0; r < 4; ++r)
        for (int c = 0; c < 4; ++c)
          acc[r][c] += tile[k * 16 + r * 4 + c];
    SYNC;
  }
  out[threadIdx.x] = acc[threadIdx.x % 4][1];
}

__global__ void untilDone(const float *in, float *out, int rounds) {
  __shared__ float batch[256];
  bool done = false;
  float rest = 1;
  for (int round = 0; round < rounds; ++round) {
    if (__syncthreads_count(done) == 256)
      break;
    batch[threadIdx.x] = in[round * 256 + threadIdx.x];
    SYNC;
    for (int j = 0; !done && j < 256; ++j) {
      // CHECK: :[[@LINE+1]]:15: warning: {{.*}} [cuda-race]
      rest *= batch[j];
      if (rest < 0.001f)
        done = true;
    }
  }
  out[threadIdx.x] = rest;
}

__global__ void endsByBreak(const float *in, float *out, int n) {
  __shared__ float tile[256];
  float sum = 0;
  for (int first = 0;;) {
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} [cuda-race]
    tile[threadIdx.x] = in[first + threadIdx.x];
    __syncthreads();
    sum += tile[255 - threadIdx.x];
    first += 256;
    if (first >= n)
      break;
    SYNC;
  }
  out[threadIdx.x] = sum;
}

__global__ void doWhile(const float *in, float *out, int n) {
  __shared__ float tile[256];
  float sum = 0;
  int first = 0;
  do {
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} [cuda-race]
    tile[threadIdx.x] = in[first + threadIdx.x];
    __syncthreads();
    sum += tile[255 - threadIdx.x];
    SYNC;
    first += 256;
  } while (first < n);
  out[threadIdx.x] = sum;
}

__global__ void swapsEachStep(float *data, int steps) {
  __shared__ float a[256], b[256];
  float *from = a, *to = b;
  from[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  for (int step = 0; step < steps; ++step) {
    // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-race]
    to[threadIdx.x] = from[(threadIdx.x + 1) % 256];
    SYNC;
    float *spare = from;
    from = to;
    to = spare;
  }
}

__global__ void rotatesEachStep(float *a, float *b, float *c, int steps) {
  for (int step = 0; step < steps; ++step) {
    // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-race]
    c[threadIdx.x] = b[(threadIdx.x + 1) % 256] - a[threadIdx.x];
    SYNC;
    float *spare = a;
    a = b;
    b = c;
    c = spare;
  }
}

__global__ void halvesRoundingUp(float *data) {
  __shared__ float sums[256];
  sums[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  for (int n = blockDim.x; n > 1; n = (n + 1) / 2) {
    const int half = (n + 1) / 2;
    if (threadIdx.x + half < n)
      // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-race]
      sums[threadIdx.x] += sums[threadIdx.x + half];
    SYNC;
  }
  if (threadIdx.x == 0)
    *data = sums[0];
}

__global__ void looksUp(const float *table, const int *keys, float *out) {
  extern __shared__ float staged[];
  staged[threadIdx.x] = table[threadIdx.x];
  SYNC;
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} [cuda-race]
  out[threadIdx.x] = staged[keys[threadIdx.x]];
}

void launch(float *a, float *b, float *c, int *keys, int n, int threads) {
  zeroedAccumulator<<<1, 256>>>(a, b, n);
  untilDone<<<1, 256>>>(a, b, n);
  endsByBreak<<<1, 256>>>(a, b, n);
  doWhile<<<1, 256>>>(a, b, n);
  swapsEachStep<<<1, 256>>>(a, n);
  rotatesEachStep<<<1, 256>>>(a, b, c, n);
  if (threads <= 256)
    halvesRoundingUp<<<1, threads>>>(a);
  looksUp<<<1, 256, 1024>>>(a, keys, b);
}
