// RUN: %expect_warnings

#include <vector>

#include <cstdlib>
#include <cstring>
#define X (blockIdx.x * blockDim.x + threadIdx.x)
const auto ToDevice = cudaMemcpyHostToDevice, ToHost = cudaMemcpyDeviceToHost;

template <class T> __global__ void clear(T *a, int n) {
  if (X < n)
    a[X] = 0;
}

// The wrong unit.

// The kernel's overrun is not reported a second time.
void allocatedInElements() {
  float *a;
  // CHECK: :[[@LINE+4]]:18: warning: '1000' counts the elements of 'a', but the size is in bytes, and each takes 4 [cuda-byte-count]
  // CHECK: note: this call allocates 1000 bytes
  // CHECK: note: but 4000 bytes are in use here
  // CHECK: note: launched here with grid 4 and block 256
  cudaMalloc(&a, 1000);
  clear<<<4, 256>>>(a, 1000);
}

// Nor is that of the copy.
void allocatedByWrongType(const double *host, int n) {
  double *a;
  // CHECK: :[[@LINE+4]]:{{.*}} warning: 'sizeof(float)' is 4, but each element of 'a' takes 8 bytes
  // CHECK: note: this call allocates 4 bytes
  // CHECK: note: but 8 bytes are in use here
  // CHECK: note: for example when n = 1
  cudaMalloc(&a, n * sizeof(float));
  cudaMemcpy(a, host, n * sizeof(double), ToDevice);
}

int *usedOnHost(int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'n' counts the elements of the buffer, but the size is in bytes, and each takes 4
  int *a = (int *)malloc(n);
  for (int i = 0; i < n; ++i)
    a[i] = i;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} [cuda-memory-space]
  clear<<<(n + 255) / 256, 256>>>(a, n);
  return a;
}

void copiedInElements(float *host, int n) {
  float *a;
  cudaMalloc(&a, n * sizeof(float));
  // CHECK: :[[@LINE+4]]:{{.*}} warning: 'n' counts the elements of 'host', but the size is in bytes, and each takes 4
  // CHECK: note: this call copies 1 byte
  // CHECK: note: but 4 bytes are in use here
  // CHECK: note: for example when n = 1
  cudaMemcpy(host, a, n, ToHost);
}

void setInElements(int n) {
  int *a;
  cudaMalloc(&a, n * sizeof(int));
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'n' counts the elements of 'a', but the size is in bytes, and each takes 4
  cudaMemset(a, 0, n);
}

void setByWiderType(int n) {
  float *a;
  cudaMalloc(&a, n * sizeof(float));
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'sizeof(double)' is 8, but each element of 'a' takes 4 bytes
  cudaMemsetAsync(a, 0, n * sizeof(double));
}

void rowInElements(const float *host) {
  float *a;
  size_t pitch;
  cudaMallocPitch(&a, &pitch, 100 * sizeof(float), 8);
  // CHECK: :[[@LINE+3]]:{{.*}} warning: '100' counts the elements of 'a', but the size is in bytes, and each takes 4
  // CHECK: note: this call copies 100 bytes a row
  // CHECK: note: but 400 bytes are in use here
  cudaMemcpy2D(a, pitch, host, 100 * sizeof(float), 100, 8, ToDevice);
}

__global__ void staged(float *a) {
  extern __shared__ float s[];
  s[threadIdx.x] = a[X];
}
void sharedInElements(float *a) {
  // CHECK: :[[@LINE+3]]:{{.*}} warning: '128' counts the elements of 's', but the size is in bytes, and each takes 4
  // CHECK: note: thread 127 writes s[127]; the buffer holds 32 elements
  // CHECK: note: launched here with grid 1 and block 128
  staged<<<1, 128, 128>>>(a);
}

// The size of a pointer.

void sizeOfPointer() {
  float *a;
  cudaMalloc(&a, 64 * sizeof(float));
  // CHECK: :[[@LINE+2]]:{{.*}} warning: 'sizeof(a)' is the size of a pointer, not of what it points to
  // CHECK: note: this call sets 8 bytes
  cudaMemset(a, 0, sizeof(a));
}

// Too long.

void writesPastEnd(const float *host) {
  float *a;
  cudaMalloc(&a, 64 * sizeof(float));
  // CHECK: :[[@LINE+3]]:{{.*}} warning: this call writes 4 bytes past the end of 'a'
  // CHECK: note: '65 * sizeof(float)' is 260
  // CHECK: note: the buffer holds 256 bytes
  cudaMemcpy(a, host, 65 * sizeof(float), ToDevice);
}

void readsPastEnd(float *a) {
  float host[10] = {};
  // CHECK: :[[@LINE+1]]:{{.*}} warning: this call reads 8 bytes past the end of 'host'
  cudaMemcpy(a, host, 12 * sizeof(float), ToDevice);
}

__constant__ float weights[8];
void pastSymbol(const float *host) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: this call writes 4 bytes past the end of 'weights'
  cudaMemcpyToSymbol(weights, host, 9 * sizeof(float));
}

void scaledTwice(int n) {
  float *a;
  size_t bytes = n * sizeof(float);
  cudaMalloc(&a, bytes);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'sizeof' is applied twice, so this call writes 12000 bytes past the end of 'a'
  cudaMemset(a, 0, bytes * sizeof(float));
}

void pitchInElements(float *a, size_t pitch, const float *host) {
  int w = 100;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: a row of 400 bytes does not fit the pitch 'w', which is 100
  cudaMemcpy2D(a, pitch, host, w, w * sizeof(float), 8, ToDevice);
}

void tooManyRows() {
  float *a;
  size_t pitch;
  cudaMallocPitch(&a, &pitch, 128 * sizeof(float), 8);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: this call writes 512 bytes past the end of 'a'
  cudaMemset2D(a, pitch, 0, 128 * sizeof(float), 9);
}

void addressOfPointer(const float *h, int n) {
  float *d;
  cudaMalloc(&d, n * sizeof(float));
  // CHECK: :[[@LINE+1]]:3: warning: this call writes {{.*}} past the end of 'd'
  cudaMemcpy(&d, h, n * sizeof(float), cudaMemcpyHostToDevice);
}

void sizeOfVector(float *d, const std::vector<float> &v) {
  // CHECK: :[[@LINE+1]]:27: warning: 'sizeof(v)' is the size of the vector object
  cudaMemcpy(d, v.data(), sizeof(v), cudaMemcpyHostToDevice);
}
