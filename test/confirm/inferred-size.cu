// RUN: rm -rf %t && cuda-tidy confirm --emit %t %s
// RUN: tr -d ' \n' < %t/manifest.json | FileCheck %s

// CHECK: "buffers":[{"bytes":400,"elementSize":4,"inferred":true,"name":"a"
__global__ void clear(int *a) { a[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
void launchClear(int *a) { clear<<<(100 + 63) / 64, 64>>>(a); }

// The gap is at 8, however wide the sum's type is.
// CHECK-SAME: "oracle":{"kind":"gap","value":8}
__global__ void rows(int *a) { a[threadIdx.y + size_t(blockIdx.x) * blockDim.x] = threadIdx.x; }
void launchRows(int *a) { rows<<<4, dim3(32, 8)>>>(a); }

// CHECK-SAME: "obstacle":"nokernelinthisfilecallsitsfunction"
__device__ float unused() { return threadIdx.x - 1; }
