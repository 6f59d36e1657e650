__global__ void fill(float *out) {
  int i = threadIdx.x + blockDim.x + blockIdx.x;
  out[i] = sinf(3.14159265f * out[i]);
}
