// RUN: %expect_warnings

__global__ void produce(int *a) { a[threadIdx.x] = threadIdx.x; }
__global__ void consume(const int *a, int *b) { b[threadIdx.x] = a[threadIdx.x]; }

static cudaStream_t make(unsigned flags) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, flags);
  return stream;
}

void noEvent(int *a, int *b) {
  cudaStream_t first = make(0), second = make(0);
  produce<<<1, 32, 0, first>>>(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'consume' reads 'a' while 'produce' may be writing it on another stream [cuda-stream-order]
  consume<<<1, 32, 0, second>>>(a, b);
}

void recordedTooEarly(int *a, int *b) {
  cudaStream_t first = make(0), second = make(0);
  cudaEvent_t done;
  cudaEventCreate(&done);
  cudaEventRecord(done, first);
  produce<<<1, 32, 0, first>>>(a);
  cudaStreamWaitEvent(second, done);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'consume' reads 'a' while 'produce'
  consume<<<1, 32, 0, second>>>(a, b);
}

void waitsForTheWrongStream(int *a, int *b) {
  cudaStream_t first = make(0), second = make(0);
  produce<<<1, 32, 0, first>>>(a);
  cudaStreamSynchronize(second);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'consume' reads 'a' while 'produce'
  consume<<<1, 32, 0, second>>>(a, b);
}

void plainCopy(int *a, int *host) {
  produce<<<1, 32, 0, make(cudaStreamNonBlocking)>>>(a);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the copy reads 'a' while 'produce'
  cudaMemcpy(host, a, 128, cudaMemcpyDeviceToHost);
}

void perThread(int *a, int *b) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'produce' writes 'a' while 'consume'
  produce<<<1, 32, 0, cudaStreamPerThread>>>(a);
  consume<<<1, 32, 0, make(0)>>>(a, b);
}

void overwrittenInTheNextRound(int *a, int *b, int rounds) {
  cudaStream_t first = make(0), second = make(0);
  cudaEvent_t done;
  cudaEventCreate(&done);
  for (int round = 0; round < rounds; ++round) {
    // CHECK: :[[@LINE+1]]:{{.*}} warning: 'produce' writes 'a' while 'consume' may be reading it
    produce<<<1, 32, 0, first>>>(a);
    // CHECK: note: 'consume' goes to a stream in the previous iteration
    cudaEventRecord(done, first);
    cudaStreamWaitEvent(second, done);
    consume<<<1, 32, 0, second>>>(a, b);
  }
}

void forgotTheStream(int *a, int *b, cudaStream_t stream) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the memset writes 'a' while 'consume' may be reading it
  cudaMemsetAsync(a, 0, 128);
  // CHECK: (contradiction: given-stream)
  consume<<<1, 32, 0, stream>>>(a, b);
}
