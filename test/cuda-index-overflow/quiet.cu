// RUN: %expect_silence

#define X (blockIdx.x * blockDim.x + threadIdx.x)
int fromElsewhere();

// The first operand is widened in time.
__global__ void widened(char *a) {
  a[size_t(blockIdx.x) * blockDim.x + threadIdx.x] = 0;
}
void launchWidened(char *a) { widened<<<5000000, 1024>>>(a); }

// The last index is the largest int.
__global__ void justFits(char *a) {
  int i = X;
  a[i] = 0;
}
void launchJustFits(char *a) { justFits<<<1 << 21, 1024>>>(a); }

// An unsigned index spans a buffer of 3 GiB.
__global__ void unsignedIndex(char *a) { a[X] = 0; }
void launchUnsignedIndex() {
  char *a;
  cudaMalloc(&a, size_t(3) << 30);
  unsignedIndex<<<3 << 20, 1024>>>(a);
}

// A mask, a remainder or a right shift takes only some bits.
__global__ void someBits(const int *table, int *out) {
  unsigned h = X * 1000000u;
  out[X] = table[h & 255] + table[h % 251] + table[h >> 24];
}

// A large odd factor makes a hash.
__global__ void hashed(const int *table, int *out) {
  out[X] = table[X * 2654435761u / 65536];
}

// A large unsigned constant stands for a negative.
__global__ void previous(const int *in, int *out) {
  if (X > 0)
    out[X] = in[X + ~0u];
}

// The arm that would overflow is not taken.
__global__ void selected(const int *in, int *out) {
  int i = X;
  out[i] = in[i < 1000 ? i * 1000000 : 0];
}

// The guard keeps the product small.
__global__ void guarded(int *a) {
  int i = X;
  if (i < 1000)
    a[i * 1000000] = 0;
}

// A loaded row is presumed to fit, as the buffer is not known to be large.
__global__ void gather(const int *rows, const int *in, int *out) {
  out[X] = in[rows[X] * 4096];
}

// The product is data, and no index.
__global__ void data(unsigned *a) { a[X] = X * 1000000u; }

void launchSmall(int *a, int *b, int *c, unsigned *u) {
  someBits<<<64, 256>>>(a, b);
  hashed<<<64, 256>>>(a, b);
  previous<<<64, 256>>>(a, b);
  selected<<<64, 256>>>(a, b);
  guarded<<<64, 256>>>(a);
  gather<<<64, 256>>>(a, b, c);
  data<<<64, 256>>>(u);
}

// An unsigned argument may be a seed.
__global__ void seeded(unsigned *a, unsigned seed) { a[X] = seed; }
void launchSeeded(unsigned *a) {
  unsigned run = 100000;
  seeded<<<1, 32>>>(a, run * 100000u);
}

// The counter is as wide as its bound.
__global__ void wideCounter(char *a, size_t n) {
  for (size_t i = X; i < n; i += gridDim.x * blockDim.x)
    a[i] = 0;
}
void launchWideCounter(char *a) { wideCounter<<<1024, 256>>>(a, 5000000000); }

// `sizeof` comes first, and widens the rest.
void sizeOfFirst(float **a) {
  int w = 50000, h = 50000;
  cudaMalloc(a, sizeof(float) * w * h);
}

// The loop's bound may be what keeps `2 * i` small.
void opaqueBound(char *a) {
  int pairs = fromElsewhere();
  for (int i = 0; i < pairs; ++i)
    a[2 * i] = 0;
}

// A seed or a mask is no size.
__global__ void masked(int *a, int mask) { a[threadIdx.x] &= mask; }
void launchMasked(int *a) { masked<<<1, 32>>>(a, 0xDEADBEEF); }

// A linear congruential step wraps on purpose, and so does what is added to it.
__global__ void congruential(const int *table, int *out) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = table[(i * 1664525u + 1013904223u) / 4194304u];
}
void launchCongruential(const int *table, int *out) {
  congruential<<<64, 256>>>(table, out);
}

// The loop ends long before its test could wrap.
__global__ void tiles(float *out) {
  for (unsigned position = blockIdx.x;; position += gridDim.x) {
    const unsigned row = position * 8 / 256 * 8;
    if (row >= 256)
      break;
    out[(row * 256 + position * 8 % 256) * 32 + threadIdx.x] = 0;
  }
}
void launchTiles(float *out) {
  int multiprocessors;
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0);
  tiles<<<multiprocessors, 32>>>(out);
}

// The search runs, so its first values do not get to the launch.
bool nextDevice(int *blocks, int *multiprocessors);
__global__ void onEach() {}
void launchOnSmallest() {
  int blocks = 2147483647, multiprocessors = 2147483647, b, m;
  while (nextDevice(&b, &m)) {
    blocks = b < blocks ? b : blocks;
    multiprocessors = m < multiprocessors ? m : multiprocessors;
  }
  onEach<<<blocks * multiprocessors, 32>>>();
}
