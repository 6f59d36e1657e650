// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The runtime's types under one name.

#ifndef CUDA_TIDY_FALLBACK_BUILTIN_TYPES_H
#define CUDA_TIDY_FALLBACK_BUILTIN_TYPES_H

#include "driver_types.h"
#include "graph_types.h"
#include "library_types.h"
#include "texture_types.h"
#include "vector_types.h"

#endif
