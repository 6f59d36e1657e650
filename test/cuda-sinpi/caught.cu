// RUN: %expect_warnings

#define TWO_PI (2 * 3.14159265f)
__constant__ float DevicePi = 3.14159265f;

__device__ double radians(double degrees) { return degrees * (M_PI / 180); }

__global__ void waves(float *f, double *d) {
  // CHECK: :[[@LINE+1]]:10: warning: the argument of 'sin' is a multiple of pi, rounded as 'M_PI'; 'sinpi' takes
  d[0] = sin(M_PI * d[0]);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the argument of 'cosf' {{.*}} 'cospif'
  f[0] = cosf(TWO_PI * f[0]);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the argument of '__sinf' {{.*}} 'sinpif'
  f[1] = __sinf(f[1] * 3.14f);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the argument of 'sincosf' {{.*}} 'sincospif'
  sincosf(f[2] * DevicePi, &f[2], &f[3]);
  const double pi = acos(-1.0);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the argument of 'cos'
  d[1] = cos(-pi * d[1] / 4);
  // CHECK: :[[@LINE+2]]:{{.*}} warning: the argument of 'sin'
  // CHECK: note: pi enters here
  d[2] = sin(radians(d[2]));
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the argument of 'sinf'
  f[4] = sinf(f[4] * 0.0174533f);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the argument of 'sinf'
  f[5] = sinf(f[5] / 57.29578f);
}
