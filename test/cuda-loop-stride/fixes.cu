// RUN: %expect_fixes

#include <cstdio>

void dump() {
  int r[64] = {};
  // FIXED: for (int t = 0; t < 64; t += 4)
  for (int t = 0; t < 64 / 4; t++)
    printf("%d %d %d %d\n", r[t], r[t + 1], r[t + 2], r[t + 3]);
  // FIXED: for (int u = 0; u < 64; u += 4)
  for (int u = 0; u < 64; u += 8)
    printf("%d %d %d %d\n", r[u], r[u + 1], r[u + 2], r[u + 3]);
  // FIXED: for (int v = 0; v < 32 * 2; v += 2)
  for (int v = 0; v < 32; ++v)
    printf("%d %d\n", r[v], r[v + 1]);
}
