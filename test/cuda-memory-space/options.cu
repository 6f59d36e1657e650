// RUN: %status 1 cuda-tidy %s | FileCheck %s --implicit-check-not=warning:
// RUN: rm -rf %t && mkdir %t && cp %s %t/a.cu
// RUN: echo 'CheckOptions: {cuda.PageableMemoryAccess: true}' > %t/.clang-tidy
// RUN: cuda-tidy %t/a.cu | count 0
// RUN: %status 1 cuda-tidy --strict %t/a.cu | FileCheck %s --check-prefix=STRICT --implicit-check-not=warning:

__global__ void fill(int *a) { a[threadIdx.x] = 1; }

void pageable() {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which points to host memory
  fill<<<1, 32>>>(new int[32]);
}

void withinTheDevice(int *to) {
  int *from;
  cudaMalloc(&from, 128);
  fill<<<1, 32>>>(from);
  // STRICT: :[[@LINE+2]]:3: warning: the source 'from' is device memory, but the kind is cudaMemcpyHostToDevice
  // STRICT: (possible: tolerated)
  cudaMemcpy(to, from, 128, cudaMemcpyHostToDevice);
}
