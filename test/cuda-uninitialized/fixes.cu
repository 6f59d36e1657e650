// RUN: %expect_fixes

__global__ void total(const float *in, float *out, int n) {
  // FIXED: float sum = 0;
  float sum;
  for (int k = 0; k < n; ++k)
    sum += in[k];
  out[threadIdx.x] = sum;
}
