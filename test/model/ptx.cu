// RUN: %status 1 cuda-tidy --stats %s -- -arch=sm_90a 2> %t | FileCheck %s --implicit-check-not=warning:
// RUN: FileCheck %s --check-prefix=STATS --implicit-check-not='in part' < %t

__global__ void specialRegisters() {
  __shared__ int slots[32];
  unsigned thread, twice;
  asm("mov.u32 %0, %%tid.x;" : "=r"(thread));
  asm("{ .reg .u32 t; /* a comment; */ shl.b32 t, %1, 1; add.u32 %0, t, 1; }"
      : "=r"(twice) : "r"(thread));
  // CHECK: :[[@LINE+2]]:3: warning: 'slots[twice]' writes past the end
  // CHECK: note: thread 16 writes slots[33]
  slots[twice] = 1;
}

__global__ void loadWithOffset(const float *in, float *out) {
  float a, b;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} 'in'
  asm("ld.global.v2.f32 {%0, %1}, [%2+8];" : "=f"(a), "=f"(b) : "l"(in + 2 * threadIdx.x));
  out[threadIdx.x] = a + b;
}

__global__ void predicated(const float *in, float *out) {
  float a = 0;
  asm("{ .reg .pred p; setp.lt.u32 p, %2, 64; @p ld.global.f32 %0, [%1]; }"
      : "+f"(a) : "l"(in + 4 * threadIdx.x), "r"(4 * threadIdx.x));
  out[threadIdx.x] = a;
}

template <bool Waits> __global__ void throughShared(int *out) {
  __shared__ int tile[64];
  asm volatile("{ .reg .u64 a; cvta.to.shared.u64 a, %0; st.shared.b32 [a], %1; }"
               ::"l"(tile + threadIdx.x), "r"(threadIdx.x));
  if constexpr (Waits) {
    asm volatile("bar.sync 0;");
    out[threadIdx.x] = tile[63 - threadIdx.x];
  } else {
    // This holds "bar", and is no barrier.
    asm volatile("membar.cta;");
    // CHECK: :[[@LINE+1]]:24: warning: {{.*}} reads what another thread writes
    out[threadIdx.x] = tile[63 - threadIdx.x];
  }
}

__global__ void matrixRows(unsigned *out) {
  __shared__ alignas(16) short rows[16][8];
  unsigned a, b, c, d;
  const unsigned address = __cvta_generic_to_shared(rows[threadIdx.x]);
  // Only the first 16 lanes give an address for two matrices.
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0,%1}, [%2];"
               : "=r"(a), "=r"(b) : "r"(address));
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               // CHECK: :[[@LINE+1]]:{{.*}} warning: the access at 'address' reads past the end
               : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "r"(address));
  out[threadIdx.x] = a + b + c + d;
}

__global__ void handsOver(int *data, int *flag, int *out) {
  int ready;
  if (threadIdx.x == 0) {
    *data = 1;
    asm volatile("st.release.gpu.b32 [%0], 1;" ::"l"(flag));
  }
  asm volatile("ld.acquire.gpu.b32 %0, [%1];" : "=r"(ready) : "l"(flag));
  out[threadIdx.x] = ready ? *data : 0;
}

// STATS: kernel 'unknownInstruction' was analysed in part
// STATS: the instruction 'wgmma.fence.sync.aligned' is not modelled
// STATS: 6 in full, 1 in part
__global__ void unknownInstruction() { asm volatile("wgmma.fence.sync.aligned;"); }

void launchAll(float *out) {
  float *in;
  cudaMalloc(&in, 64 * sizeof(float));
  cudaMemset(in, 0, 64 * sizeof(float));
  specialRegisters<<<1, 32>>>();
  loadWithOffset<<<1, 32>>>(in, out);
  predicated<<<1, 32>>>(in, out);
  throughShared<true><<<1, 64>>>((int *)out);
  throughShared<false><<<1, 64>>>((int *)out);
  matrixRows<<<1, 32>>>((unsigned *)out);
  unknownInstruction<<<1, 128>>>();
}
