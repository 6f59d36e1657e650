// RUN: %expect_warnings

#define X (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void blockStep(int *a, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the threads start over a range of 100 but 'i' steps by 'blockDim.x' = 4, so thread 0 of block 0 and thread 0 of block 1 both write a[4] [cuda-grid-stride]
  for (int i = X; i < n; i += blockDim.x)
    a[i] += 1;
}
void launchBlockStep(int *a) { blockStep<<<25, 4>>>(a, 100); }

__global__ void sumWithNoLaunch(const int *a, int *total, int n) {
  int sum = 0, i = X;
  while (i < n) {
    sum += a[i];
    // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} steps by 'gridDim.x' {{.*}} both read
    i = i + gridDim.x;
  }
  atomicAdd(total, sum);
}

__global__ void gridStepFromThread(int *a, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} so no thread writes a[64]
  for (int i = threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    a[i] = 1;
}
void launchGridStep(int *a, int n) { gridStepFromThread<<<8, 64>>>(a, n); }

__global__ void warpPerRow(int *rows, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} 'row' steps by
  for (int row = X / 32; row < n; row += blockDim.x * gridDim.x)
    rows[row * 32 + threadIdx.x % 32] = 1;
}
void launchWarpPerRow(int *rows) { warpPerRow<<<2, 128>>>(rows, 1000); }

__global__ void staleConstant(int *a, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the threads start over a range of 128 but 'i' steps by 256, so no thread writes a[128]
  for (int i = threadIdx.x; i < n; i += 256)
    a[i] = 1;
}
void launchStaleConstant(int *a) { staleConstant<<<1, 128>>>(a, 1000); }
