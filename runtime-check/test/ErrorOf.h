// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_TEST_ERROROF_H
#define CUDA_RUNTIME_CHECK_TEST_ERROROF_H

#include "cuda-runtime-check/Error.h"
#include <string>

namespace cudatidy::runtime {

/// The message of the Error that \p Action throws.
template <typename Function> std::string errorOf(Function Action) {
  try {
    Action();
  } catch (const Error &E) {
    return E.what();
  }
  return "no error";
}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_TEST_ERROROF_H
