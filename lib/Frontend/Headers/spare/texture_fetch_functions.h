// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Clang 19 includes this, and CUDA 13 no longer has it.
