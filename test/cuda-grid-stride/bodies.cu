// Bodies that break the grid-stride loop around them.
// RUN: %expect_warnings

#define EACH(i, n)                                                             \
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (n);                 \
       i += blockDim.x * gridDim.x)

// Caught.

__global__ void changesCounter(float *out, int n, int width) {
  EACH(i, n) {
    float *mine = out + i;
    const int x = i % width;
    // CHECK: :[[@LINE+1]]:5: warning: the body changes 'i', which is the counter of the loop
    i /= width;
    *mine = x + i;
  }
}

__global__ void pilesUp(float *out, int n) {
  EACH(i, n) {
    // CHECK: :[[@LINE+1]]:5: warning: 'out' keeps the offset of each element
    out += 2 * i;
    out[0] = out[1] = 1;
  }
}

__global__ void skipsAdvance(const float *in, float *out, int n) {
  in += blockIdx.x * blockDim.x + threadIdx.x;
  EACH(i, n) {
    const float v = *in;
    if (v < 0)
      continue;
    out[i] = v;
    // CHECK: :[[@LINE+1]]:5: warning: 'in' falls behind 'i'
    in += blockDim.x * gridDim.x;
  }
}

__global__ void returnsOnData(const int *keep, float *out, int n) {
  EACH(i, n) {
    if (!keep[i])
      // CHECK: :[[@LINE+1]]:7: warning: this 'return' abandons the thread's later elements too
      return;
    out[i] = 1;
  }
}

__global__ void returnsAtBorder(float *out, int n) {
  EACH(i, n) {
    if (i % 100 == 0)
      // CHECK: :[[@LINE+1]]:7: warning: this 'return' abandons
      return;
    out[i] = 1;
  }
}

// Quiet.

__global__ void copiesCounter(float *out, int n, int width) {
  EACH(i, n) {
    int rest = i;
    rest /= width;
    out[i] = rest;
  }
}

__global__ void stepsBack(float *out, int n) {
  EACH(i, n) {
    out += i;
    *out = 1;
    out -= i;
  }
}

__global__ void packs(const float *in, float *out, int n) {
  out += blockIdx.x * blockDim.x + threadIdx.x;
  EACH(i, n) {
    if (in[i] < 0)
      continue;
    *out = in[i];
    out += blockDim.x * gridDim.x;
  }
}

__global__ void returnsAtEnd(float *out, int n, int valid) {
  EACH(i, n) {
    if (i >= valid)
      return;
    out[i] = 1;
  }
}

__global__ void returnsOnError(const int *in, int *out, int *failed, int n) {
  EACH(i, n) {
    if (in[i] < 0) {
      *failed = 1;
      return;
    }
    out[i] = in[i];
  }
}

__device__ int clampedAt(const int *in, int i) {
  if (in[i] < 0)
    return 0;
  return in[i];
}
__global__ void returnsFromHelper(const int *in, int *out, int n) {
  EACH(i, n) out[i] = clampedAt(in, i);
}

// No thread has a second element.
__global__ void returnsOnce(const int *keep, float *out, int n) {
  EACH(i, n) {
    if (!keep[i])
      return;
    out[i] = 1;
  }
}
void launchOnce(const int *keep, float *out, int n) {
  returnsOnce<<<(n + 255) / 256, 256>>>(keep, out, n);
}
