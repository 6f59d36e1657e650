#include <cstddef>
#ifdef FIXED
using Count = size_t;
#else
using Count = unsigned;
#endif
static void reserve(Count Rows, Count Columns) {
  char *Data;
  const size_t Bytes =  ::cuda_tidy::value( ::cuda_tidy::operand(Rows) *  ::cuda_tidy::operand(Columns));
  cudaMalloc(&Data, Bytes);
}
int main() { reserve(4100, 1 << 20); }
