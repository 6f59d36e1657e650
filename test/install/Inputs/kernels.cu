__global__ void fill(int *out) { out[threadIdx.x] = 1; }
void launch(int *out) { fill<<<1, THREADS>>>(out); }
