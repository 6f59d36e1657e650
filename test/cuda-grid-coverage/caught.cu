// RUN: %expect_warnings

#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define Y (blockIdx.y * blockDim.y + threadIdx.y)

__global__ void line(int *a, int n) {
  if (X < n)
    a[X] = 1;
}
__global__ void plane(int *a, int w, int h) {
  if (X < w && Y < h)
    a[Y * w + X] = 1;
}
__global__ void unguarded(int *a) { a[X] = 1; }

// CHECK: :[[@LINE+1]]:{{.*}} warning: '1000 / 256' rounds down, so the threads cover 768 of 1000 positions along x and none writes a[768] [cuda-grid-coverage]
void constant(int *a) { line<<<1000 / 256, 256>>>(a, 1000); }

// CHECK: :[[@LINE+2]]:{{.*}} warning: 'n / 256' rounds down
// CHECK: note: launched here with grid 3 and block 256, when n = 1000
void symbolic(int *a, int n) { line<<<n / 256, 256>>>(a, n); }

// CHECK: :[[@LINE+1]]:{{.*}} warning: 'n / 256' rounds down before ceil sees it
void lateCeil(int *a, int n) { line<<<ceil(n / 256), 256>>>(a, n); }

// CHECK: :[[@LINE+1]]:{{.*}} warning: '1000 / 256' rounds down
void noGuard(int *a) { unguarded<<<1000 / 256, 256>>>(a); }

// CHECK: :[[@LINE+1]]:{{.*}} warning: the launch is too small, so the threads cover 512 of 1000
void tooFew(int *a) { line<<<2, 256>>>(a, 1000); }

// CHECK: :[[@LINE+1]]:{{.*}} warning: the launch is too small
void wrongDivisor(int *a, int n) { line<<<(n + 255) / 256, 128>>>(a, n); }

void swapped(int *a, int w, int h) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: grid.x and grid.y are swapped
  plane<<<dim3((h + 15) / 16, (w + 15) / 16), dim3(16, 16)>>>(a, w, h);
}

__global__ void forgetsItsBlock(int *a, int n) {
  if (threadIdx.x < n)
    a[threadIdx.x] = 1;
}
void manyBlocks() {
  int *a;
  cudaMalloc(&a, 1000 * sizeof(int));
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the kernel never reads blockIdx, so the threads cover 256 of 1000
  forgetsItsBlock<<<4, 256>>>(a, 1000);
}

// CHECK: :[[@LINE+1]]:{{.*}} warning: the kernel never reads blockIdx
void anySize(int *a, int n) { forgetsItsBlock<<<(n + 255) / 256, 256>>>(a, n); }

__global__ void blockSums(const int *a, int *sums, int n) {
  if (X < n)
    atomicAdd(&sums[blockIdx.x], a[X]);
}
void partialSums(const int *a, int n) {
  cudaDeviceProp card;
  cudaGetDeviceProperties(&card, n % 2);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'n / card.maxThreadsPerBlock' rounds down
  int *sums, blocks = n / card.maxThreadsPerBlock;
  cudaMalloc(&sums, blocks * sizeof(int));
  cudaMemset(sums, 0, blocks * sizeof(int));
  blockSums<<<blocks, card.maxThreadsPerBlock>>>(a, sums, n);
}

int *bufferFromElsewhere(int n);
// CHECK: :[[@LINE+1]]:{{.*}} warning: 'n / 64' rounds down
void opaqueBuffer(int n) { line<<<n / 64, 64>>>(bufferFromElsewhere(n), n); }

__global__ void nearest(float *a, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    a[i] = 1;
}
// CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} cover 1024 of 1100 positions
void launchNearest(float *a) { nearest<<<(int)round(1100 / 256.0), 256>>>(a, 1100); }
