// RUN: %expect_warnings

__global__ void callerLeftOut(int *a) {
  // CHECK: :[[@LINE+1]]:20: warning: lane 16 calls '__shfl_xor_sync' with the mask 0xffff, which does not name it [cuda-divergent-barrier]
  a[threadIdx.x] = __shfl_xor_sync(0xffff, a[threadIdx.x], 1);
}

__global__ void sourceLeftOut(int *a) {
  if (threadIdx.x < 16)
    // CHECK: :[[@LINE+1]]:22: warning: lane 15 reads from lane 16 in '__shfl_down_sync', which the mask does not name
    a[threadIdx.x] = __shfl_down_sync(0xffff, a[threadIdx.x], 1);
}

__global__ void sumUnderBallot(const int *a, int *total, int n) {
  const unsigned mask = __ballot_sync(~0u, threadIdx.x < n);
  if (threadIdx.x < n) {
    int sum = a[threadIdx.x];
    for (int gap = 16; gap > 0; gap /= 2)
      // CHECK: :[[@LINE+1]]:14: warning: lane {{.*}} reads from lane {{.*}} which the mask does not name
      sum += __shfl_down_sync(mask, sum, gap);
    if (threadIdx.x % 32 == 0)
      atomicAdd(total, sum);
  }
}

// The upper lanes get undefined values, and none of those reaches lane 0.
__global__ void dropsStrays(const int *a, int *total) {
  if (threadIdx.x < 16) {
    int sum = a[threadIdx.x];
    for (int gap = 8; gap > 0; gap /= 2)
      sum += __shfl_down_sync(0xffff, sum, gap);
    if (threadIdx.x == 0)
      *total = sum;
  }
}

__global__ void teamsOfEight(int *a) {
  const unsigned team = 0xffu << (threadIdx.x % 32 / 8 * 8);
  a[threadIdx.x] = __shfl_down_sync(team, a[threadIdx.x], 1, 8);
}

void launchAll(int *a, int *total) {
  callerLeftOut<<<1, 32>>>(a);
  sourceLeftOut<<<1, 32>>>(a);
  sumUnderBallot<<<1, 128>>>(a, total, 100);
  dropsStrays<<<1, 32>>>(a, total);
  teamsOfEight<<<1, 64>>>(a);
}
