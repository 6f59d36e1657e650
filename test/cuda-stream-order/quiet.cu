// RUN: %expect_silence
// RUN: %status 1 cuda-tidy %s -- --default-stream per-thread | FileCheck %s --implicit-check-not=warning:

__global__ void produce(int *a) { a[threadIdx.x] = threadIdx.x; }
__global__ void consume(const int *a, int *b) {
  b[threadIdx.x] = a[threadIdx.x];
}

static cudaStream_t make(unsigned flags) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, flags);
  return stream;
}

void throughTheDefaultStream(int *a, int *b) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'produce' writes 'a' while 'consume'
  produce<<<1, 32>>>(a);
  consume<<<1, 32, 0, make(0)>>>(a, b);
}

void chainOfEvents(int *a, int *b) {
  cudaStream_t s[3];
  cudaEvent_t e[2];
  for (cudaStream_t &each : s)
    each = make(cudaStreamNonBlocking);
  produce<<<1, 32, 0, s[0]>>>(a);
  for (int i = 0; i < 2; ++i) {
    cudaEventCreate(&e[i]);
    cudaEventRecord(e[i], s[i]);
    cudaStreamWaitEvent(s[i + 1], e[i]);
  }
  consume<<<1, 32, 0, s[2]>>>(a, b);
}

void hostWaits(int *a, int *b) {
  cudaStream_t first = make(1), second = make(1);
  produce<<<1, 32, 0, first>>>(a);
  while (cudaStreamQuery(first) == cudaErrorNotReady) {
  }
  consume<<<1, 32, 0, second>>>(a, b);
}

void join(cudaStream_t, cudaStream_t);
void orderedOutOfSight(int *a, int *b) {
  cudaStream_t first = make(1), second = make(1);
  produce<<<1, 32, 0, first>>>(a);
  join(first, second);
  consume<<<1, 32, 0, second>>>(a, b);
}

void halves(int *a, int offset) {
  produce<<<1, 32, 0, make(1)>>>(a);
  produce<<<1, 32, 0, make(1)>>>(a + 32);
  cudaMemsetAsync(a + 64 + offset, 0, 128, make(1));
}

__global__ void count(int *total) { atomicAdd(total, 1); }
void atomics(int *total) {
  count<<<1, 32, 0, make(1)>>>(total);
  count<<<1, 32, 0, make(1)>>>(total);
}

void bothWays(int *a, int *b, int rounds) {
  cudaStream_t first = make(1), second = make(1);
  cudaEvent_t made, used;
  cudaEventCreate(&made);
  cudaEventCreate(&used);
  for (int round = 0; round < rounds; ++round) {
    if (round > 0)
      cudaStreamWaitEvent(first, used);
    produce<<<1, 32, 0, first>>>(a);
    cudaEventRecord(made, first);
    cudaStreamWaitEvent(second, made);
    consume<<<1, 32, 0, second>>>(a, b);
    cudaEventRecord(used, second);
  }
}

// They may be one stream.
void twoGiven(int *a, int *b, cudaStream_t first, cudaStream_t second) {
  produce<<<1, 32, 0, first>>>(a);
  consume<<<1, 32, 0, second>>>(a, b);
}

static void helper(int *a, int *b, cudaStream_t stream) {
  cudaMemsetAsync(a, 0, 128);
  consume<<<1, 32, 0, stream>>>(a, b);
}
void givesTheDefault(int *a, int *b) { helper(a, b, 0); }
