// Numbers that the host works out in loops, or asks its card for.
// RUN: %expect_warnings
#include <cstdlib>
#include <cstring>
#include <numeric>

#define FILL(name)                                                             \
  __global__ void name(float *a) { a[blockIdx.x * blockDim.x + threadIdx.x] = 0; }

static float *allocate(int n) {
  float *a;
  cudaMalloc(&a, n * sizeof(float));
  return a;
}

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
FILL(fromOptions)
void parse(int count, char **words) {
  int n = 1024;
  for (int i = 1; i < count; ++i)
    if (!strcmp(words[i], "-n"))
      n = atoi(words[i + 1]);
  fromOptions<<<(n + 255) / 256, 256>>>(allocate(n));
}

// This loop takes only whole blocks.
FILL(fromCheckedOptions)
void parseAndCheck(int count, char **words) {
  int n = 1024;
  for (int i = 1; i < count; ++i)
    if (const int given = atoi(words[i]); given % 256 == 0)
      n = given;
  fromCheckedOptions<<<(n + 255) / 256, 256>>>(allocate(n));
}

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
FILL(highestBit)
void roundDown() {
  int bit = 31;
  for (; bit >= 0; --bit)
    if (1000U & (1U << bit))
      break;
  highestBit<<<4, 256>>>(allocate(1 << bit));
}

// What is set just before a 'break' is not lost.
FILL(setOnExit)
void search(const int *flags, int count) {
  int n = 10;
  for (int i = 0; i < count; ++i)
    if (flags[i]) {
      n = 256;
      break;
    }
  setOnExit<<<1, 256>>>(allocate(n));
}

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
FILL(bestBlock)
void askOccupancy(int n) {
  int grid, block;
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, bestBlock);
  bestBlock<<<(n + block - 1) / block, block>>>(allocate(n));
}

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-out-of-bounds]
FILL(eachMultiprocessor)
FILL(fitsMultiprocessors)
void askCard() {
  cudaDeviceProp card;
  cudaGetDeviceProperties(&card, 0);
  int count;
  cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, 0);
  eachMultiprocessor<<<card.multiProcessorCount, 256>>>(allocate(count * 128));
  fitsMultiprocessors<<<card.multiProcessorCount, 256>>>(allocate(count * 256));
}

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
FILL(commonDivisor)
void pickWidth() { commonDivisor<<<std::gcd(16, 1000), 256>>>(allocate(1024)); }

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-bounds-guard]
FILL(oneShortBlock)
void distribute(float *a, int n) {
  int blocks = 1, threads = n;
  if (n > 256) {
    blocks = (n + 255) / 256;
    threads = 256;
  }
  oneShortBlock<<<blocks, threads>>>(a);
}
