// RUN: %expect_silence

#include <cassert>
#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define Y (blockIdx.y * blockDim.y + threadIdx.y)
static int up(int n, int block) { return (n + block - 1) / block; }

__global__ void unguarded(int *a) { a[X] = 1; }

void exact() {
  int *a;
  cudaMalloc(&a, 1024 * sizeof(int));
  unguarded<<<2, 512>>>(a);
}

void asserted(int *a, int n) {
  assert(n % 256 == 0);
  unguarded<<<up(n, 256), 256>>>(a);
}

int refused(int *a, int n) {
  if (n & 255)
    return -1;
  unguarded<<<up(n, 256), 256>>>(a);
  return 0;
}

bool isSupported(int n);
void validatedOutOfSight(int *a, int n) {
  if (isSupported(n))
    unguarded<<<up(n, 256), 256>>>(a);
}

void padded(int n) {
  int *a, blocks = up(n, 256);
  cudaMalloc(&a, blocks * 256 * sizeof(int));
  unguarded<<<blocks, 256>>>(a);
}

int sizeFromElsewhere();
void opaqueSize(int *a) { unguarded<<<up(sizeFromElsewhere(), 256), 256>>>(a); }

void opaqueGrid() {
  int *a;
  cudaMalloc(&a, 4096);
  unguarded<<<sizeFromElsewhere(), 256>>>(a);
}

static void wrapper(int *a, int n) { unguarded<<<up(n, 256), 256>>>(a); }
void everyCallerDivides(int *a) { wrapper(a, 512), wrapper(a, 4096); }

__global__ void guardedMatrix(int *a, int w, int h) {
  if (X < w && Y < h)
    a[Y * w + X] = 1;
}
void oneBlockToSpare() {
  int *a;
  cudaMalloc(&a, 55 * sizeof(int));
  guardedMatrix<<<dim3(11 / 4 + 1, 5 / 3 + 1), dim3(4, 3)>>>(a, 11, 5);
}

__global__ void fenceposts(int *a, int n) {
  if (X <= n)
    a[X] = 1;
}
__global__ void clamped(int *a, int n) { atomicMax(&a[min((int)X, n - 1)], 1); }
__global__ void wrapsRound(int *a, int n) { atomicAdd(&a[X % n], 1); }
__global__ void ownLimit(int *a, int m) {
  if (X < m)
    a[X] = 1;
}
__global__ void strides(int *a, int n) {
  for (int i = X; i < n; i += blockDim.x * gridDim.x)
    a[i] = 1;
}
void guardedInOtherWays(int *a, int n, int m) {
  fenceposts<<<up(n + 1, 256), 256>>>(a, n);
  clamped<<<up(n, 256), 256>>>(a, n);
  wrapsRound<<<up(n, 256), 256>>>(a, n);
  ownLimit<<<up(n, 256), 256>>>(a, m);
  strides<<<up(n, 256), 256>>>(a, n);
}

// Only sizes below one block would read too far.
__global__ void pairs(const int *in, int *total, int n) {
  int i = blockIdx.x * 256 + threadIdx.x;
  if (i < n)
    atomicAdd(total, in[i] + in[i + 128]);
}
void powersOfTwo(int *total, int n) {
  int *in;
  assert(n == 128 || n == 256 || n == 512);
  cudaMalloc(&in, n * sizeof(int));
  cudaMemset(in, 0, n * sizeof(int));
  pairs<<<up(n, 256), 128>>>(in, total, n);
}

__global__ void pads(const int *in, int *out, int n) {
  int i = X;
  out[i] = i < n ? in[i] : 0;
}

__global__ void noLaunch(int *a) { a[X] = 1; }

__global__ void padsInElse(const int *in, int *out, int n) {
  if (X < n)
    out[X] = in[X];
  else
    out[X] = 0;
}
void launchOthers(int *a, int *b, int n) {
  padsInElse<<<up(n, 256), 256>>>(a, b, n);
  fenceposts<<<n / 256 + 1, 256>>>(a, n);
  fenceposts<<<(n + 256) / 256, 256>>>(a, n);
}

int paddedSize(int n);
void sizeOutOfSight(int n) {
  int *a;
  cudaMalloc(&a, paddedSize(n) * sizeof(int));
  unguarded<<<up(n, 256), 256>>>(a);
}

// Two aligned ends make the length a multiple of the block.
__global__ void alignedEnds(float *a) {
  a[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}
void launchAlignedEnds(float *a, int n) {
  if ((size_t)a % 128 == 0 && (size_t)(a + n) % 128 == 0)
    alignedEnds<<<(n + 31) / 32, 32>>>(a);
}

// A flag stands for the guard that sets it.
__global__ void flagged(float *a, int n) {
  const int i = blockIdx.x * 30 + threadIdx.x - 1;
  short active = 0;
  if (i >= 0 && i < n)
    active = 1;
  if (active && threadIdx.x != 0 && threadIdx.x != 31)
    a[i] = 1;
}
void launchFlagged(float *a, int n) { flagged<<<(n - 1) / 30 + 1, 32>>>(a, n); }

// The surplus threads read the word of the last thread that has a bit.
__global__ void readBits(const unsigned *words, int *out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned word = words[i / 32];
  if (i < n)
    out[i] = word >> i % 32 & 1;
}
void launchReadBits(unsigned *words, int *out, int n) {
  readBits<<<(n + 15) / 16, 16>>>(words, out, n);
}
