struct Shape {
  int rows, columns;
};

__device__ int flat(int y, int x, int width) { return y * width + x; }

__global__ void add(const float *a, float *sum) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int j = blockIdx.y * blockDim.y + threadIdx.y;
  if (i < 11 && j < 5)
    sum[flat(j, i, 11)] = a[j * 11 + i];
}

__global__ void stride(float *a, int n, Shape shape) {
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    a[i * shape.columns] += 1;
}

__global__ void gather(float *a, const int *order) {
  unsigned short narrow = threadIdx.x - 1;
  float real = threadIdx.x - 1;
  int loaded = order[threadIdx.x], ratio = 6 / threadIdx.x;
  if (loaded > 0)
    a[threadIdx.x] = a[loaded];
}

__global__ void slip(int *out) { out[threadIdx.x + blockDim.x + blockIdx.x] = 0; }

template <int Step> __global__ void unused(int *a) { a[threadIdx.x * Step] = 0; }

__device__ void pair() {
  int half = threadIdx.x / 2, side = threadIdx.x % 2;
  if (threadIdx.x >= 4)
    half -= 2;
}

__global__ void copy(float *to, const float *from, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    to[i] = from[i];
}

void launch(float *from, int n) {
  float *a, *sum, *to;
  int *out;
  cudaMalloc(&a, 55 * sizeof(float));
  cudaMalloc(&sum, 55 * sizeof(float));
  cudaMalloc(&out, 7 * sizeof(int));
  cudaMalloc(&to, n * sizeof(float));
  add<<<dim3(3, 2), dim3(4, 3)>>>(a, sum);
  slip<<<2, 4>>>(out);
  copy<<<(n + 255) / 256, 256>>>(to, from + 1, n);
}

__device__ int loops(int *a) {
  int t = threadIdx.x, sum = 0, power = 1, unset, part = t;
  for (int k = 0; k < 3; k++)
    sum += t;
  while (power < t)
    power <<= 1;
  if (t < 2)
    unset = t;
  ((char *)&part)[1] = 1;
  int low = __umul24(t - 1, 2), both = make_int2(t, 5).x;
  for (int k = 0; k < 2; k++)
    if (t + k >= 3)
      return k;
  a[t] = 1;
  return -1;
}
