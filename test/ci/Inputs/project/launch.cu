#include "kernels.cuh"
void launch(float *a, int n) { scale<<<n / 256, 256>>>(a, 2); }
