// RUN: %expect_warnings

#include <cstdlib>
#include <cstring>
#include <vector>

__global__ void fill(int *a) { a[threadIdx.x] = 1; }

// Kernels.

void fromMalloc() {
  int *a = (int *)malloc(128);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which points to host memory [cuda-memory-space]
  fill<<<1, 32>>>(a);
}

void fromVector() {
  std::vector<int> v(32);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which points to host memory
  fill<<<1, 32>>>(v.data());
}

int fromStack() {
  int result = 0;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which points to host memory
  fill<<<1, 1>>>(&result);
  return result;
}

struct View {
  int *data;
  int size;
};
__global__ void byValue(View v) { v.data[threadIdx.x] = v.size; }
void inParameter() {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'byValue' is given 'v.data', which points to host memory
  byValue<<<1, 32>>>({new int[32], 32});
}

__global__ void byTable(int **rows) { rows[blockIdx.x][threadIdx.x] = 1; }
void inCopiedTable() {
  int *rows[2], **table;
  cudaMalloc(&rows[0], 128);
  rows[1] = new int[32];
  cudaMalloc(&table, sizeof rows);
  cudaMemcpy(table, rows, sizeof rows, cudaMemcpyHostToDevice);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'byTable' is given a pointer in a copied structure, which points to host memory
  byTable<<<2, 32>>>(table);
}

__device__ int numbers[32];
void symbol() {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which points to the host's stand-in for the device variable 'numbers'
  fill<<<1, 32>>>(numbers);
}

// Pointers that point nowhere.

void unset() {
  int *a;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which was never allocated
  fill<<<1, 32>>>(a);
}

static void allocate(int *buffer) { cudaMalloc(&buffer, 128); }
void byValueHelper() {
  int *a = nullptr;
  allocate(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'fill' is given 'a', which was never allocated
  fill<<<1, 32>>>(a);
  // CHECK: note: this sets only the function's own copy of 'buffer'
}

void noAmpersand() {
  int *a;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the allocation is stored through 'a', which points nowhere
  cudaMalloc((void **)a, 128);
  fill<<<1, 32>>>(a);
}

void copyToNowhere(const int *host) {
  int *a = nullptr;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'a' was never allocated
  cudaMemcpy(a, host, 128, cudaMemcpyHostToDevice);
}

// The host.

int readOnHost() {
  int *a;
  cudaMalloc(&a, 128);
  fill<<<1, 32>>>(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the host reads 'a[3]', which is device memory
  return a[3];
}

void hostMemcpy(const int *from) {
  int *a;
  cudaMalloc(&a, 128);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'a' is device memory, which this call cannot reach
  memcpy(a, from, 128);
}

void copyToSymbolByName(const int *from) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'numbers' is the host's stand-in for the device variable 'numbers', which this call cannot reach
  cudaMemcpy(numbers, from, 128, cudaMemcpyHostToDevice);
}

void swapped() {
  int host[32] = {}, *a;
  cudaMalloc(&a, sizeof host);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the destination 'host' is host memory, but the kind is cudaMemcpyHostToDevice
  cudaMemcpy(host, a, sizeof host, cudaMemcpyHostToDevice);
  // CHECK: note: the destination comes first: swap the pointers, or use cudaMemcpyDeviceToHost
}

void wrongFrees() {
  int *device, *pinned, *heap = new int[32];
  cudaMalloc(&device, 128);
  cudaMallocHost(&pinned, 128);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'free' cannot free device memory
  free(device);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'cudaFree' cannot free pinned host memory
  cudaFree(pinned);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'cudaFreeHost' cannot free host memory
  cudaFreeHost(heap);
}

void deleteManaged() {
  int *a;
  cudaMallocManaged(&a, 128);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'delete' cannot free managed memory
  delete[] a;
}

void addressOfThePointer(int value) {
  int *d;
  cudaMalloc(&d, sizeof(int));
  // CHECK: :[[@LINE+2]]:3: warning: the destination '&d' is host memory
  // CHECK: note: pass the pointer itself, without '&'
  cudaMemcpy(&d, &value, sizeof(int), cudaMemcpyHostToDevice);
}
