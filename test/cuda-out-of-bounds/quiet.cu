// RUN: %expect_silence

#include <cassert>
#define X (blockIdx.x * blockDim.x + threadIdx.x)
static int up(int n, int block) { return (n + block - 1) / block; }
int fromElsewhere();
__constant__ int table[8];

// The array has room for the halo.
__global__ void halo(int *a) {
  __shared__ int s[66];
  s[threadIdx.x + 1] = a[X];
  if (threadIdx.x < 2)
    s[threadIdx.x * 65] = 0;
  __syncthreads();
  a[X] = s[threadIdx.x] + s[threadIdx.x + 2];
}
void launchHalo(int *a) { halo<<<4, 64>>>(a); }

// A loaded subscript is presumed valid.
__global__ void gather(int *a) { a[X] = table[a[X]]; }

// The mask and the test fit the table.
__global__ void stated(unsigned *a) {
  unsigned v = a[X];
  a[X] = table[v & 7] + (v < 8 ? table[v] : 0);
}

// What the kernel computed may be smaller than its mask allows.
__global__ void computed(int *a) {
  __shared__ int slot[64];
  slot[threadIdx.x] = threadIdx.x / 8;
  __syncthreads();
  a[X] = table[slot[63 - threadIdx.x] & 15];
}
void launchComputed(int *a) { computed<<<1, 64>>>(a); }

// A call with no body may keep its result in range.
__device__ int pick(int);
__global__ void opaque(int *a) { a[X] = table[pick(X) & 15]; }

// The caller keeps the grid within the table.
__global__ void perBlock(int *a) { a[X] = table[blockIdx.x]; }
void launchPerBlock(int *a, int blocks) { perBlock<<<blocks, 32>>>(a); }

// An index parameter is as valid as the caller makes it.
__global__ void oneRow(int *a, int row, int w) {
  if (X < w)
    a[row * w + X] = 0;
}
void launchOneRow(int row, int w, int h) {
  int *a;
  cudaMalloc(&a, w * h * sizeof(int));
  oneRow<<<up(w, 64), 64>>>(a, row, w);
}

// The loop's bound may be what keeps `2 * i` inside.
__global__ void pair(int *a, int first) { a[first + threadIdx.x] = 0; }
void launchPairs() {
  int *a, pairs = fromElsewhere();
  cudaMalloc(&a, 64 * sizeof(int));
  for (int i = 0; i < pairs; ++i)
    pair<<<1, 2>>>(a, 2 * i);
}

// Only tiny sizes would overrun.
__global__ void header(int *a) { a[3] = 0; }
void launchHeader(int n) {
  int *a;
  cudaMalloc(&a, n * sizeof(int));
  header<<<1, 1>>>(a);
}

// An assertion bounds the length.
__global__ void asserted(int *a, int n) {
  assert(n <= 8);
  if (X < n)
    a[X] = table[X];
}
void launchAsserted(int *a, int n) { asserted<<<up(n, 64), 64>>>(a, n); }

// The block is unknown.
__global__ void staged(int *a) {
  __shared__ int s[128];
  s[threadIdx.x] = a[X];
}
void launchStaged(int *a) { staged<<<1, fromElsewhere()>>>(a); }

// Row 0 is a flat view of the array.
__global__ void flat(int *a) {
  __shared__ int tile[8][8];
  tile[0][threadIdx.x] = a[X];
}
void launchFlat(int *a) { flat<<<1, 64>>>(a); }

// A last member of one element stands for an array of any length.
struct Packet {
  int length, data[1];
};
__global__ void trailing(Packet *p) { p->data[threadIdx.x] = 0; }
void launchTrailing(Packet *p) { trailing<<<1, 32>>>(p); }

// One step past a row is read, and thrown away.
__global__ void nextColumn(const int *in, int *out, int w) {
  int x = X, y = blockIdx.y;
  if (x < w) {
    int right = in[y * w + (x + 1)];
    out[y * w + x] = x + 1 < w ? right : 0;
  }
}
void launchNextColumn(int *in, int *out, int w, int h) {
  nextColumn<<<dim3(up(w, 64), h), 64>>>(in, out, w);
}

// Half the width is rounded down, so each pair is whole.
__global__ void halve(const int *in, int *out, int w, int half) {
  int x = X, y = blockIdx.y;
  if (x < half)
    out[y * half + x] = in[y * w + (2 * x + 1)];
}
void launchHalve(int *in, int *out, int w, int h) {
  halve<<<dim3(up(w / 2, 64), h), 64>>>(in, out, w, w / 2);
}

// A size that is split into many parts must be large to fill them.
__global__ void carryOver(unsigned *x, int part, int parts) {
  for (int i = 1; i < parts; ++i)
    x[i * part] += x[i * part - 256];
}
void launchCarryOver(unsigned n) {
  unsigned *x, part = n / 16 - n / 16 % 256, parts = 16 + (part * 16 < n);
  cudaMalloc(&x, parts * part * sizeof(unsigned));
  carryOver<<<1, 1>>>(x, part, parts);
}

// The array shows that the branch for larger blocks is never taken.
__global__ void anyBlock(float *a, int n) {
  __shared__ float part[128];
  if (blockIdx.x * blockDim.x + threadIdx.x >= n)
    return;
  part[threadIdx.x] = a[threadIdx.x];
  __syncthreads();
  if (blockDim.x >= 256 && threadIdx.x < 128)
    a[threadIdx.x] = part[threadIdx.x + 128];
}

// A choice between two indices puts no limit on either.
__global__ void shorterRow(const int *starts, const int *columns, int *out) {
  const int row = threadIdx.x, column = columns[row];
  const int other =
      starts[row + 1] - starts[row] < starts[column] ? column : row;
  out[row] = starts[other];
}
void launchShorterRow(const int *host, int *columns, int *out) {
  int *starts;
  cudaMalloc(&starts, 33 * sizeof(int));
  cudaMemcpy(starts, host, 33 * sizeof(int), cudaMemcpyHostToDevice);
  shorterRow<<<1, 32>>>(starts, columns, out);
}

// Nor does a test against the thread's own number.
__global__ void largeWarps(const int *sizes, int *out) {
  __shared__ int slots[512];
  const int warp = threadIdx.x / 32, small = 8 - sizes[blockIdx.x];
  if (warp >= small)
    slots[small * 64 + threadIdx.x] = 1;
  out[threadIdx.x] = warp;
}
void launchLargeWarps(int *sizes, int *out) {
  largeWarps<<<1, 128>>>(sizes, out);
}
