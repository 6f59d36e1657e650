#include <cstddef>
#ifdef FIXED
using Count = size_t;
#else
using Count = unsigned;
#endif
static void reserve(Count Rows, Count Columns) {
  char *Data;
  const size_t Bytes = Rows * Columns;
  cudaMalloc(&Data, Bytes);
}
int main() { reserve(4100, 1 << 20); }
