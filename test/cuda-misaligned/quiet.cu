// RUN: cuda-tidy --checks=-*,cuda-misaligned %s | count 0

#include <cstdint>

// The caller may give a pointer that ends one element before a boundary.
__global__ void unknownStart(float *a) {
  ((float4 *)(a + 1))[threadIdx.x] = {};
}

__global__ void unknownWidth(float *a, int width) {
  ((float4 *)(a + blockIdx.x * width))[threadIdx.x] = {};
}
void launchUnknown(float *a, int width) { unknownWidth<<<8, 32>>>(a, width); }

__global__ void widthTested(float *a, int width) {
  float *row = a + blockIdx.x * width;
  if (width % 4 == 0)
    ((float4 *)row)[threadIdx.x] = {};
  else
    row[threadIdx.x] = 0;
}
void launchTested(float *a, int width) { widthTested<<<8, 32>>>(a, width); }

__global__ void bothTested(const float *from, float *to) {
  if (((uintptr_t)from | (uintptr_t)to) % 16 == 0)
    ((float4 *)to)[threadIdx.x] = ((const float4 *)from)[threadIdx.x];
}

__global__ void everyFourth(float *a) {
  if (threadIdx.x % 4 == 0)
    *(float4 *)(a + threadIdx.x) = {};
}

__global__ void eachAddressTested(float *a) {
  float *mine = a + 5 * threadIdx.x;
  if ((uintptr_t)mine % 16 == 0)
    *(float4 *)mine = {};
}

struct __attribute__((packed)) Packed {
  char tag;
  int value;
};
__global__ void packed(Packed *a, float3 *b) {
  a[threadIdx.x].value = 0;
  b[threadIdx.x] = {};
}

__global__ void loadedOffset(float *a, const int *starts) {
  *(float4 *)(a + starts[threadIdx.x]) = {};
}

void libraryCall(float *a);
__global__ void copyQuads(const float *in, float *out) {
  ((float4 *)out)[threadIdx.x] = ((const float4 *)in)[threadIdx.x];
}
void testIsForTheLibrary(float *a, float *b) {
  if ((size_t)a % 16 != 0)
    __builtin_abort();
  libraryCall(a);
  copyQuads<<<1, 32>>>(a, b);
}
