// RUN: %expect_silence

#include <cstdio>
#include <thread>

__global__ void greet() { printf("thread %u\n", threadIdx.x); }
__global__ void fill(int *a) { a[threadIdx.x] = 1; }
__global__ void sum(const int *a, int *total) {
  atomicAdd(total, a[threadIdx.x]);
}

static int *managed() {
  int *a;
  cudaMallocManaged(&a, 64 * sizeof(int));
  return a;
}

void finishElsewhere();

int waits(cudaStream_t stream, cudaEvent_t done, bool verbose) {
  int *a = managed(), total = 0;
  fill<<<1, 32, 0, stream>>>(a);
  cudaStreamSynchronize(stream);
  total += a[0];
  fill<<<1, 32>>>(a);
  cudaEventRecord(done);
  while (cudaEventQuery(done) == cudaErrorNotReady)
    ;
  total += a[1];
  fill<<<1, 32>>>(a);
  finishElsewhere();
  total += a[2];
  fill<<<1, 32>>>(a);
  if (verbose) {
    cudaDeviceSynchronize();
    total += a[3];
  }
  return total;
}

int noConflict(int *total) {
  int *a = managed(), *b = managed();
  fill<<<1, 32>>>(a);
  sum<<<1, 32>>>(b, total);
  return a[40] + b[0];
}

void besideTheKernel(int *a) {
  cudaMallocManaged(&a, 256);
  sum<<<1, 32>>>(a + 32, a);
  __sync_val_compare_and_swap(a, a[0], 1);
}

int waitsInAnotherThread() {
  int *a = managed();
  fill<<<1, 32>>>(a);
  std::thread(cudaDeviceSynchronize).join();
  return a[0];
}

void waitsAtExit() {
  atexit(finishElsewhere);
  greet<<<1, 1>>>();
  exit(0);
}

int pageable(const int *device) {
  int host[4];
  cudaMemcpyAsync(host, device, sizeof host, cudaMemcpyDeviceToHost);
  return host[0];
}

// Its caller may wait.
void library() { greet<<<1, 1>>>(); }

struct Session {
  ~Session() { cudaDeviceSynchronize(); }
};

int main(int argc, char **) {
  Session session;
  greet<<<1, 1>>>();
  printf("launched\n");
  return 0;
}
