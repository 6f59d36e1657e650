__global__ void fill(int *a, int n);
