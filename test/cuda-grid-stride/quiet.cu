// RUN: %expect_silence

#define X (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void usual(int *a, size_t n) {
  for (size_t i = X; i < n; i += size_t(gridDim.x) * blockDim.x)
    a[i] = 1;
}

__global__ void blockPerRow(int *a, int cols) {
  for (int i = blockIdx.x * cols + threadIdx.x; i < (blockIdx.x + 1) * cols;
       i += blockDim.x)
    a[i] = 1;
}

__global__ void unrolledByTwo(int *a, int n) {
  const int all = blockDim.x * gridDim.x;
  for (int i = X; i < n; i += 2 * all) {
    a[i] = 1;
    if (i + all < n)
      a[i + all] = 1;
  }
}

__global__ void triangle(const float *p, float *out, int n) {
  int i = X;
  for (int j = i; j < n; ++j)
    out[i] += p[j];
}

__global__ void laterTiles(const float *p, float *out, int n) {
  __shared__ float tile[64];
  for (int j = X; j < n; j += blockDim.x) {
    tile[threadIdx.x] = p[j];
    __syncthreads();
    out[X] += tile[63 - threadIdx.x];
    __syncthreads();
  }
}

__global__ void oneBlock(int *a, int n) {
  for (int i = X; i < n; i += blockDim.x)
    a[i] += 1;
}

__global__ void firstWarp(int *a, int n) {
  if (threadIdx.x < 32)
    for (int i = threadIdx.x; i < n; i += 32)
      a[i] += 1;
}

__global__ void lanes(int *a, int n) {
  for (int i = threadIdx.x % 32; i < n; i += 32)
    a[threadIdx.x / 32 * n + i] += 1;
}

__global__ void flatBlock(int *a, int n) {
  for (int i = threadIdx.y * blockDim.x + threadIdx.x; i < n;
       i += blockDim.x * blockDim.y)
    a[i] += 1;
}

void launch(int *a, int n) {
  oneBlock<<<1, 256>>>(a, n);
  firstWarp<<<1, 256>>>(a, n);
  lanes<<<1, 256>>>(a, n);
  unrolledByTwo<<<4, 64>>>(a, n);
}

__global__ void oneOfTwoCards(int *a, int n, int card) {
  const int all = blockDim.x * gridDim.x;
  for (int i = card * all + X; i < n; i += 2 * all)
    a[i] += 1;
}

__global__ void foldsPairs(int *a, int n) {
  for (int i = threadIdx.x; i + blockDim.x < n; i += 2 * blockDim.x)
    a[i] += a[i + blockDim.x];
}

__global__ void walksColumns(int *a, int n) {
  for (int i = threadIdx.x; i < n; i += 32)
    a[i] += 1;
}

void launchWideSteps(int *a) {
  for (int card = 0; card < 2; ++card)
    oneOfTwoCards<<<4, 64>>>(a, 4096, card);
  foldsPairs<<<1, 64>>>(a, 4096);
  walksColumns<<<1, 20>>>(a, 4096);
}

// The tail has three elements at most, so no real block goes round again.
__global__ void shortTail(float *a, unsigned long long n) {
  const unsigned long long i =
      (unsigned long long)blockDim.x * blockIdx.x + threadIdx.x;
  for (unsigned long long j = n / 4 * 4 + i; j < n; j += blockDim.x)
    a[j] = 1;
}
void launchShortTail(float *a, unsigned long long n, int block) {
  shortTail<<<(n + block - 1) / block, block>>>(a, n);
}

// The caller is trusted to pick the block that the step is written for.
__global__ void fixedStep(float *a, int n) {
  for (int j = threadIdx.x; j < n; j += 256)
    a[j] = 1;
}
void launchFixedStep(float *a, int n, int block) {
  fixedStep<<<1, block>>>(a, n);
}

// Each round takes two elements, and the size is taken to be a multiple of the
// step.
__global__ void pairs(const float *a, float *sums, int n) {
  float sum = 0;
  for (int i = threadIdx.x; i < n; i += 2 * blockDim.x)
    sum += a[i] + a[i + blockDim.x];
  sums[threadIdx.x] = sum;
}
void addPairs(const float *a, float *sums, int n) {
  pairs<<<1, 128>>>(a, sums, n);
}
