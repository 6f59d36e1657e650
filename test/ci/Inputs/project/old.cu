namespace image {
__global__ void clear(int *pixels) {
  /* größe */ pixels[threadIdx.x + blockDim.x + blockIdx.x] = 0;
}
} // namespace image
