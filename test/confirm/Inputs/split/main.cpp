#include <cuda_runtime.h>

void reset(float *Data, int Count);

int main() {
  float *Data;
  cudaMalloc(&Data, 100 * sizeof(float));
  reset(Data, 200);
}
