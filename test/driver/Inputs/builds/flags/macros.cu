// Parses only when every way of giving a macro or a path has worked.
#include <first.h>
#include <second.h>
#include <system.h>

#if !defined(ONE) || !defined(TWO) || defined(GONE) || !defined(FORCED)
#error a macro is wrong
#endif
#if ADD(1, 2) != 3
#error ADD is wrong
#endif
constexpr int Pair[] = {PAIR};
static_assert(sizeof(Pair) == 2 * sizeof(int));
