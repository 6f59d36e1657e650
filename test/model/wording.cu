// RUN: %expect_warnings
// RUN: %status 1 cuda-tidy --format=json %s | FileCheck %s --check-prefix=JSON
// JSON: "assumptions": [],
// JSON: "evidence": "proved",
// JSON: "remedy": "keep the subscript below the size, or fit 'storage.tile' and the block to each other",
// JSON: "rule": "as-written"

#include <cstdlib>

struct Storage {
  int count;
  float tile[32];
};
__global__ void member(float *o) {
  __shared__ Storage storage;
  // CHECK: :[[@LINE+2]]:{{.*}} warning: {{.*}} past the end of the shared array 'storage.tile'
  // CHECK: note: thread 32 writes storage.tile[32]; the buffer holds 32 elements
  storage.tile[threadIdx.x] = 1;
}

__global__ void rows(float *o) {
  __shared__ float tile[8][8];
  const int x = threadIdx.x;
  tile[x][4] = 1;
  // CHECK: :[[@LINE+2]]:{{.*}} warning: {{.*}} before the start
  // CHECK: note: thread 0 reads tile[-1][3]
  o[x] = tile[x - 1][3];
}

// Arrays of one length that one subscript overruns are one warning.
constexpr int Tile = 32;
__global__ void oneLength(float *o) {
  __shared__ float a[Tile], b[Tile];
  // CHECK: :[[@LINE+2]]:{{.*}} warning: {{.*}} past the end of the shared array 'a'
  // CHECK: :[[@LINE+2]]:{{.*}} note: 'b' has the same length, and is overrun here
  a[threadIdx.x] = 1;
  b[threadIdx.x] = 2;
}

// The guard to blame is the one that lets the thread through.
__global__ void twoGuards(float *o, int w, int h) {
  const int x = threadIdx.x, y = blockIdx.x;
  if (x < w && y < h)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} in spite of the guard 'y < h'
    o[(y + 1) * w + x] = 0;
}

void launch() {
  float *o;
  cudaMalloc(&o, 20 * 10 * sizeof(float));
  member<<<1, 64>>>(o);
  rows<<<1, 8>>>(o);
  oneLength<<<1, 64>>>(o);
  twoGuards<<<10, 32>>>(o, 20, 10);
}

// Sizes read naturally, and the number of arguments goes without saying.
struct Model {
  float weights[400];
  int length;
};
// CHECK: :[[@LINE+1]]:{{.*}} warning: 24 of 1024 threads lie outside the 1000 elements
__global__ void fill(float *o) { o[blockIdx.x * 128 + threadIdx.x] = 0; }
// CHECK: note: launched here with grid 8 and block 128, when model.length = 1000{{$}}
void fromModel(float *o, const Model &model) { fill<<<(model.length + 127) / 128, 128>>>(o); }

// CHECK: :[[@LINE+1]]:{{.*}} warning: 24 of 1024 threads
__global__ void clear(float *o) { o[blockIdx.x * 128 + threadIdx.x] = 0; }
int main(int argc, char **argv) {
  const int n = argc > 1 ? atoi(argv[3]) : 1024;
  float *o;
  cudaMalloc(&o, n * sizeof(float));
  // CHECK: note: launched here with grid 8 and block 128, when atoi(argv[3]) = 1000{{$}}
  clear<<<(n + 127) / 128, 128>>>(o);
}
