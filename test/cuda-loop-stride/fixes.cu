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
  // FIXED: for (int v = 0; v < 16 * 4; v += 4)
  for (int v = 0; v < 16; ++v)
    printf("%d %d %d %d\n", r[v], r[v + 1], r[v + 2], r[v + 3]);
}

void anyLength(const int *r, int n) {
  // FIXED: for (int t = 0; t + 1 < n; t += 2)
  for (int t = 0; t < n / 2; ++t)
    printf("%d %d\n", r[t], r[t + 1]);
}
