// A kernel that does as it is told is not to blame.
// RUN: %expect_warnings

__global__ void fill(float *a, int n) {
  if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n)
    a[i] = 1;
}
static void run(float *a, int n) { fill<<<(n + 255) / 256, 256>>>(a, n); }

// A comment at the access still silences it.
__global__ void silenced(float *a, int n) {
  if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n)
    a[i] = 1; // NOLINT(cuda-bounds-guard)
}

int main() {
  float *a;
  cudaMalloc(&a, 1000 * sizeof(float));
  // CHECK: :[[@LINE+3]]:10: warning: 'fill' is launched for 1001 elements, but 'a' holds 1000
  // CHECK: :6:5: note: thread 232 of block 3 writes a[1000]
  // CHECK: :[[@LINE+1]]:10: note: pass the number of elements that the buffer has
  run(a, 1001);
  silenced<<<4, 256>>>(a, 1001);
}

// So does a baseline's entry for the access.
// RUN: cd %S && cuda-tidy --baseline=%S/Inputs/host-count.json %s | count 0
