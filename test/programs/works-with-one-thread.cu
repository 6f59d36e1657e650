// RUN: %status 1 cuda-tidy %s -- -DBLOCKS=100 -DTHREADS=1 | FileCheck %s --check-prefixes=INDEX,GAP --implicit-check-not=warning:
// RUN: %status 1 cuda-tidy %s -- -DBLOCKS=25 -DTHREADS=4 | FileCheck %s --check-prefixes=INDEX,COLLISION --implicit-check-not=warning:

// The step is the next thing wrong.
// RUN: cp %s %t.cu
// RUN: %status 1 cuda-tidy --fix %t.cu -- -DBLOCKS=25 -DTHREADS=4
// RUN: %status 1 cuda-tidy %t.cu -- -DBLOCKS=100 -DTHREADS=1 | FileCheck %s --check-prefix=STEP --implicit-check-not=warning:
// RUN: %status 1 cuda-tidy --fix %t.cu -- -DBLOCKS=25 -DTHREADS=4 | FileCheck %s --check-prefix=STEP --implicit-check-not=warning:
// RUN: cuda-tidy %t.cu -- -DBLOCKS=25 -DTHREADS=4

__global__ void gather(int *a, int *b, int n) {
  // INDEX: :[[@LINE+3]]:11: warning:
  // GAP-SAME: no thread gets index 0 [cuda-thread-index]
  // COLLISION-SAME: both get index 5 [cuda-thread-index]
  int i = threadIdx.x + blockDim.x + blockIdx.x;
  while (i < n) {
    b[i] = a[a[i]];
    // STEP: :[[@LINE+1]]:5: warning: {{.*}} [cuda-grid-stride]
    i += blockDim.x;
  }
}

int main() {
  const int n = 100;
  int *a, *b, host[n];
  cudaMalloc(&a, n * sizeof(int));
  cudaMalloc(&b, n * sizeof(int));
  cudaMemset(a, 0, n * sizeof(int));
  gather<<<BLOCKS, THREADS>>>(a, b, n);
  cudaMemcpy(host, b, sizeof host, cudaMemcpyDeviceToHost);
}
