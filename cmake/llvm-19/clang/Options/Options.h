// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The driver's options, under the names that LLVM 22 gives them.

#ifndef CUDA_TIDY_LLVM_19_OPTIONS_H
#define CUDA_TIDY_LLVM_19_OPTIONS_H

#include "clang/Driver/Options.h"

namespace clang {
using driver::getDriverOptTable;
namespace options {
using namespace driver::options;
constexpr ID OPT_no_offload_inc = OPT_nogpuinc;
} // namespace options
} // namespace clang

#endif
