// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Starting and stopping the profiler.

#ifndef CUDA_TIDY_FALLBACK_CUDA_PROFILER_API_H
#define CUDA_TIDY_FALLBACK_CUDA_PROFILER_API_H

#include "driver_types.h"

extern "C" cudaError_t cudaProfilerStart();
extern "C" cudaError_t cudaProfilerStop();

#endif
