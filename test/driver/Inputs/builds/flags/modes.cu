// Parses only with the options that change the language or define a macro.
#if !defined(__CUDACC_RDC__) || !defined(__CUDACC_DEBUG__) ||                  \
    !defined(__CUDACC_EXTENDED_LAMBDA__) ||                                    \
    !defined(__CUDACC_RELAXED_CONSTEXPR__) ||                                  \
    !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#error a macro of nvcc is missing
#endif
#if __cplusplus != 202002L || !defined(__CHAR_UNSIGNED__) ||                   \
    defined(__EXCEPTIONS) || FOR_HOST != 2
#error a flag for the host compiler is missing
#endif
#ifdef _OPENMP
#include <omp.h>
#endif
