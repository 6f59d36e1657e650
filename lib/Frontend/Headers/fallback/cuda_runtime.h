// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Everything that a CUDA file has without an #include.

#ifndef CUDA_TIDY_FALLBACK_CUDA_RUNTIME_H
#define CUDA_TIDY_FALLBACK_CUDA_RUNTIME_H

// It is forced in by its full path, which no -isystem covers.
#pragma clang system_header

// Projects test this to learn that the runtime is declared.
#define __CUDA_RUNTIME_H__

// The device's overloads must be declared before <cmath> makes the host's
// constexpr, and so callable from both sides.
#include <__clang_cuda_math_forward_declares.h>

#include "host_defines.h"

#include <climits>
#include <cmath>
#include <cstdlib>
#include <ctype.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utility>

#include "channel_descriptor.h"
#include "cuda.h"
#include "cuda_runtime_api.h"
#include "device_atomic_functions.h"
#include "device_functions.h"
#include "device_launch_parameters.h"
#include "math_constants.h"
#include "math_functions.h"
#include "runtime_overloads.h"
#include "texture_functions.h"
#include "vector_functions.h"

#endif
