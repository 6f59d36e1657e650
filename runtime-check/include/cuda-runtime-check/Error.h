// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_ERROR_H
#define CUDA_RUNTIME_CHECK_ERROR_H

#include <stdexcept>

namespace cudatidy::runtime {

/// A job could not be done. The message names the cause, for the user.
class Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_ERROR_H
