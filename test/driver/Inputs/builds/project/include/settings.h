// Parses only with the build's flags.
#include <vendor.h>

static_assert(sizeof(NAME) == sizeof("a, b"));
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 860
#error the architecture is wrong
#endif
