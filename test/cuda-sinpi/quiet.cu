// RUN: %expect_silence

__device__ float wave(float angle) { return sinf(angle); }

__global__ void notMultiples(float *f) {
  const float pi = f[0];
  f[1] = sinf(pi * f[1]) + cosf(3.125f * f[2]);
  f[3] = sinf(3.14159265f * f[3] + 1);
  f[4] = sinf(f[4] / 3.14159265f);
  f[5] = 3.14159265f * sinf(f[5]) + sinpif(f[6]);
  f[7] = wave(3.14159265f * f[7]) + wave(f[8]);
}

__global__ void rotate(float *f, float angle) { f[0] = sinf(angle); }
void launchRotate(float *f) { rotate<<<1, 1>>>(f, M_PI / 4); }

double onTheHost(double x) { return sin(M_PI * x); }
