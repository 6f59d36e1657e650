// RUN: %expect_silence

#define X (blockIdx.x * blockDim.x + threadIdx.x)
int fromElsewhere();

// Barriers order each step of the tree, and an atomic joins the blocks.
__global__ void reduce(int *sum, const int *a) {
  __shared__ int s[64];
  s[threadIdx.x] = a[X];
  __syncthreads();
  for (int half = 32; half > 0; half /= 2) {
    if (threadIdx.x < half)
      s[threadIdx.x] += s[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    atomicAdd(sum, s[0]);
}

// The two threads are in one warp.
__global__ void withinWarp(int *a) {
  __shared__ int s[64];
  s[threadIdx.x] = a[X];
  __syncwarp();
  a[X] = s[threadIdx.x ^ 1];
}

// Two buffers take turns, so one barrier is enough.
__global__ void doubleBuffered(int *out, const int *a, int tiles) {
  __shared__ int s[2][64];
  for (int t = 0; t < tiles; ++t) {
    s[t % 2][threadIdx.x] = a[t * 64 + threadIdx.x];
    __syncthreads();
    out[X] += s[t % 2][63 - threadIdx.x];
  }
}

// Every thread stores the same value, and reads its own store.
__global__ void sameValue(int *a, int n) {
  __shared__ int limit;
  limit = n;
  a[X] = limit;
}

void launchBlocks(int *a, int *b, int n) {
  reduce<<<4, 64>>>(a, b);
  withinWarp<<<4, 64>>>(a);
  doubleBuffered<<<4, 64>>>(a, b, n);
  sameValue<<<4, 64>>>(a, n);
}

// The threads touch different members.
__global__ void members(int2 *a) { a[X].x = a[X + 1].y; }

// The data may pick just one thread.
__global__ void search(int *where, const int *a, int key) {
  if (a[X] == key)
    *where = X;
}

// A peek only spares a store of the same flag.
__global__ void flag(int *found, const int *a) {
  if (a[X] && !*found)
    *found = 1;
}

// A peek only spares an atomic.
__global__ void largest(int *best, const int *a) {
  if (a[X] > *best)
    atomicMax(best, a[X]);
}

// Loaded subscripts are presumed distinct.
__global__ void scatter(int *a, const int *to) { a[to[X]] += 1; }

// An atomic gives each thread its own slot.
__global__ void append(int *a, int *count) { a[atomicAdd(count, 1)] = X; }

// A loaded pointer may be each thread's own.
__global__ void ownBuffers(int **buffers) { *buffers[X] += 1; }

// A lock protects the update.
__global__ void locked(int *lock, volatile int *sum) {
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  __threadfence();
  *sum = *sum + 1;
  __threadfence();
  atomicExch(lock, 0);
}

// The rows of a CSR matrix do not overlap.
__global__ void scaleRows(float *values, const int *start, int rows) {
  int row = X;
  if (row < rows)
    for (int k = start[row]; k < start[row + 1]; ++k)
      values[k] *= 2;
}

// A thread that the clamp holds back throws away what it reads.
__global__ void clamped(int *a, int n) {
  int i = X, v = a[min(i, n - 1)];
  if (i < n)
    a[i] = 2 * v;
}

// Each thread keeps to its row, if the radius is less than the width.
__global__ void boxFilter(float *out, const float *in, int w, int h, int r) {
  int y = X;
  if (y >= h)
    return;
  in += y * w, out += y * w;
  float sum = in[0] * r;
  for (int x = 0; x <= r; ++x)
    sum += in[x];
  for (int x = 0; x <= r; ++x)
    out[x] = sum += in[x + r] - in[0];
  for (int x = r + 1; x < w - r; ++x)
    out[x] = sum += in[x + r] - in[x - r - 1];
  for (int x = w - r; x < w; ++x)
    out[x] = sum += in[w - 1] - in[x - r - 1];
}

// The sections are apart when the length is a whole number of vectors.
__global__ void sections(const float4 *a, const float4 *b, int length) {
  extern __shared__ float s[];
  for (int i = threadIdx.x * 4; i < length; i += blockDim.x * 4) {
    *reinterpret_cast<float4 *>(s + i) = a[i / 4];
    *reinterpret_cast<float4 *>(s + length + i) = b[i / 4];
    *reinterpret_cast<float4 *>(s + 2 * length + i) = a[i / 4];
  }
}

// The host asks for the plain update only when there is one block.
__global__ void accumulate(int *sum, const int *a) {
  if (threadIdx.x == 0)
    *sum += a[blockIdx.x];
}
void launchAccumulate(int *sum, int *a) {
  int blocks = fromElsewhere();
  if (blocks == 1)
    accumulate<<<blocks, 64>>>(sum, a);
}

// A kernel that never asks for its thread is launched with one.
__global__ void serial(int *count) { ++*count; }
void launchSerial(int *count, int threads) { serial<<<1, threads>>>(count); }

// Each thread may pass a device function its own pointer.
__device__ void bump(int *p) { *p += threadIdx.x; }

// A call with no body may hold a barrier.
__device__ void synchronize();
__global__ void hiddenBarrier(int *a) {
  __shared__ int s[64];
  s[threadIdx.x] = a[X];
  synchronize();
  a[X] = s[63 - threadIdx.x];
}

// Neighbours store one and the same value.
__global__ void overlappingHalo(const int *in, int *out) {
  __shared__ int halo[33];
  halo[threadIdx.x + 1] = in[threadIdx.x + 1];
  halo[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = halo[32 - threadIdx.x];
}
void launchOverlappingHalo(const int *in, int *out) {
  overlappingHalo<<<1, 32>>>(in, out);
}

// Setting one bit comes out the same in any order.
__global__ void setsBit(int *flags) { *flags |= 1; }
void launchSetsBit(int *flags) { setsBit<<<4, 32>>>(flags); }

// A relaxation only ever lowers its element.
__global__ void shortestPaths(int *d) {
  int i = blockIdx.x, j = threadIdx.x, through = d[i * 32 + 3] + d[3 * 32 + j];
  if (through < d[i * 32 + j])
    d[i * 32 + j] = through;
}
void launchShortestPaths(int *d) { shortestPaths<<<32, 32>>>(d); }

// Sorted edges hold the key between one pair of them, so one thread gets in.
__global__ void descend(const int *edges, const int *children, int *node,
                        int key) {
  const int t = threadIdx.x;
  if (edges[t] <= key && key < edges[t + 1])
    node[blockIdx.x] = children[node[blockIdx.x] * 32 + t];
}

// The caller keeps the steps of one pitch from landing on those of another.
__global__ void normalizeGroups(float *out, int n, int groups, int batchPitch,
                                int groupPitch, int pitch) {
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  float *row = out + id / groups * batchPitch + id % groups * groupPitch;
  for (int i = 0; i < n; ++i)
    row[i * pitch] = i;
  for (int i = 0; i < n; ++i)
    row[i * pitch] /= n;
}

// A block wider than the tile would read another block's results, and overrun the tile.
__global__ void wavefront(int *matrix, int columns, int diagonal) {
  __shared__ int left[16];
  int *corner =
      matrix + columns * 16 * (diagonal - blockIdx.x) + 16 * blockIdx.x;
  left[threadIdx.x] = corner[columns * (threadIdx.x + 1)];
  __syncthreads();
  for (int y = 0; y < 16; ++y)
    corner[columns * (y + 1) + threadIdx.x + 1] = left[y];
}

// With no launch in sight, the block is no larger than the kernel is written for.
__global__ void tileOfFour(const float *in, float *out, int n) {
  __shared__ float tile[6][6];
  const unsigned x = threadIdx.x, y = threadIdx.y;
  if (blockIdx.x < n) {
    tile[x + 1][y + 1] = in[blockIdx.x * 16 + y * 4 + x];
    if (x == 0)
      tile[x][y + 1] = in[100 + y];
    if (x == 3)
      tile[x + 2][y + 1] = in[200 + y];
    __syncthreads();
    out[blockIdx.x * 16 + y * 4 + x] = tile[x][y + 1] + tile[x + 2][y + 1];
  }
}

// A pitch is no less than the width, however wide the launch wants that.
__global__ void downwards(int *m, int pitch, int width) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x < width)
    m[pitch + x] = m[x] + 1;
}
void launchDownwards(int *m, int pitch, int width) {
  if (width > 256)
    downwards<<<(width + 127) / 128, 128>>>(m, pitch, width);
}

// The data may pick just one thread to make the exchange.
__global__ void moveToFront(int *list, const int *keys, int key) {
  if (keys[threadIdx.x] == key) {
    const int front = list[0];
    list[0] = list[1 + threadIdx.x];
    list[1 + threadIdx.x] = front;
  }
}
void launchMoveToFront(int *list, int *keys, int key) {
  moveToFront<<<1, 32>>>(list, keys, key);
}

__global__ void orderedAtomics(int *count) {
  __nv_atomic_add(count, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  count[1 + threadIdx.x] = __nv_atomic_load_n(count, __NV_ATOMIC_ACQUIRE) +
                           __nv_atomic_fetch_or(count, 2, __NV_ATOMIC_RELAXED);
}

// The three parts of one buffer are as long as the caller's range.
__global__ void addParts(float *x, float *y, int first, int end) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x + first;
  if (i < end) {
    x[i] += 1;
    y[i] += 2;
  }
}
void launchAddParts(float *all, int size, int first, int end) {
  addParts<<<(end - first - 1) / 64 + 1, 64>>>(all, all + size / 3, first, end);
}

// A loaded length fits the row.
__global__ void scaleRows(float *rows, const int *length, int pitch, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    for (int m = 0; m < 2 * length[0] + 1; ++m)
      rows[i * (2 * pitch + 1) + m] *= 2;
}
void launchScaleRows(float *rows, int *length, int pitch, int n) {
  scaleRows<<<(n - 1) / 64 + 1, 64>>>(rows, length, pitch, n);
}

// Strides in bytes keep rows and planes apart as well as those in elements do.
__global__ void fillTriangle(float *m, long row, long plane, long n) {
  float *mine = m + blockIdx.x * row + blockIdx.y * plane;
  for (long i = threadIdx.x; i < n; i += blockDim.x)
    mine[i] = i < blockIdx.x;
}
void launchFillTriangle(float *m, size_t row, size_t plane, long n,
                        int planes) {
  fillTriangle<<<dim3(n, planes), 256>>>(m, row / sizeof(float),
                                         plane / sizeof(float), n);
}

// Of the copy, only the member that nobody writes is used.
struct Body {
  float position, force;
};
__global__ void sumForces(Body *bodies, int n) {
  float sum = 0;
  for (int j = 0; j < n; ++j) {
    const Body other = bodies[j];
    sum += other.position;
  }
  bodies[threadIdx.x].force = sum;
}
void launchSumForces(Body *bodies, int n) { sumForces<<<1, n>>>(bodies, n); }

// Rows of pairs meet only if the width is odd, or the index overflows.
__global__ void inPairs(float2 *a, int width, int height) {
  const int start = blockIdx.x * width * height + blockIdx.y * width;
  for (int x = threadIdx.x * 2; x < width; x += blockDim.x * 2)
    a[(start + x) >> 1].x += 1;
}
void launchInPairs(float2 *a, int batch, int width, int height) {
  inPairs<<<dim3(batch, height), 512>>>(a, width, height);
}

// The loaded count is no more than the room that each block was given.
__global__ void twoLists(int *ids, int *values, const int *count) {
  const int k = count[0], i = blockIdx.x * k + threadIdx.x;
  if (threadIdx.x < k) {
    ids[i] = i;
    values[i] = -1;
  }
}
void launchTwoLists(int *space, int *count) {
  twoLists<<<8, 128>>>(space, space + 8, count);
}

__global__ void onlyLoads(int *flag, int *out) {
  int slot = -1;
  __nv_atomic_load(flag, &slot, __NV_ATOMIC_RELAXED);
  const int table[4] = {1, 2, 3, 4};
  out[threadIdx.x] = table[slot] + *flag;
}

// Two neighbours cannot both be the last head, nor both be peaks.
__global__ void afterHeads(const int *head, int *v) {
  const int i = threadIdx.x;
  if (head[i] && !head[i + 1])
    v[i + 1] = v[i];
}
__global__ void atPeaks(const float *key, int *v) {
  const int i = threadIdx.x + 1;
  if (key[i] > key[i - 1] && key[i] > key[i + 1])
    v[i] += v[i + 1];
}

__global__ void toggled(float *out, int rounds) {
  __shared__ float s[2][128];
  float sum = 0;
  for (int i = 0, now = 0; i < rounds; ++i, now ^= 1) {
    s[now][threadIdx.x] = i;
    __syncthreads();
    sum += s[now][127 - threadIdx.x];
  }
  out[threadIdx.x] = sum;
}
void launchToggled(float *out, int rounds) { toggled<<<1, 128>>>(out, rounds); }

// The mask takes a flag off a loaded index, and states no range.
__global__ void duplicate(const unsigned *list, float *values, unsigned first) {
  values[first + threadIdx.x] = values[list[threadIdx.x] & 0x7fffffff];
}
