// Sizes reach the launch through each of these constructs. The count of stray
// threads shows that the model got the size right.
// RUN: %expect_warnings

#include <algorithm>
#include <vector>

#define KERNEL(name) __global__ void name(int *a) { a[blockIdx.x * blockDim.x + threadIdx.x] = 1; }

static int *allocate(size_t n) {
  void *p = nullptr;
  if (cudaMalloc(&p, n * sizeof(int)) != cudaSuccess)
    exit(1);
  return static_cast<int *>(p);
}

// CHECK: :[[@LINE+1]]:1: warning: 1 of 64 threads
KERNEL(classes)
struct Sized { int n = 60; };
struct Buffer : Sized {
  int *data;
  explicit Buffer(int extra) : data(allocate(n + extra)) {}
  int *get() const { return data; }
};
void viaClasses() { classes<<<1, 64>>>(Buffer(3).get()); }

// CHECK: :[[@LINE+1]]:1: warning: 2 of 64 threads
KERNEL(lambdas)
void viaLambdas() {
  int n = 60, extra = 2;
  auto grow = [&n, extra] { n += extra; };
  grow();
  auto launch = [=](auto *a) { lambdas<<<1, 64>>>(a); };
  launch(allocate(n));
}

// CHECK: :[[@LINE+1]]:1: warning: 3 of 64 threads
KERNEL(switches)
static int sizeFor(int kind) {
  int n = 0;
  switch (kind) {
  case 0: return 64;
  case 1: n += 60;
  case 2: n += 1; break;
  default: n = 128;
  }
  return n;
}
void viaSwitch() { switches<<<1, 64>>>(allocate(sizeFor(1))); }

// CHECK: :[[@LINE+1]]:1: warning: 4 of 64 threads
KERNEL(loops)
void viaLoops() {
  int n = 0, power = 1;
  for (int i = 0; i < 1000; i += 100)
    n += 3;
  while (power < 20)
    power *= 3;
  for (int extra : {1, 2})
    n += extra;
  loops<<<1, 64>>>(allocate(n + power));
}

// CHECK: :[[@LINE+1]]:1: warning: 5 of 64 threads
KERNEL(containers)
void viaContainers() {
  std::vector<float> host(59);
  int *buffers[2];
  for (int i = 0; i < 2; ++i)
    buffers[i] = allocate(std::min<size_t>(host.size(), 100));
  auto kernel = containers;
  kernel<<<1, 64>>>(buffers[1]);
}

// CHECK: :[[@LINE+1]]:1: warning: 6 of 64 threads
KERNEL(gotos)
int viaGoto() {
  int *a;
  if (cudaMalloc(&a, 58 * sizeof(int)) != cudaSuccess)
    goto done;
  gotos<<<1, 64>>>(a);
done:
  return 0;
}

// CHECK: :[[@LINE+1]]:1: warning: 7 of 64 threads
KERNEL(defaults)
int option(const char *text);
int size = 57;
int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i)
    size = option(argv[i]);
  defaults<<<1, 64>>>(allocate(size));
}
