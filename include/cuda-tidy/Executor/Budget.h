// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The bounds on a file's work. They count terms, so results repeat. With what
/// is recorded about it, a term takes some 170 bytes.

#ifndef CUDA_TIDY_EXECUTOR_BUDGET_H
#define CUDA_TIDY_EXECUTOR_BUDGET_H

#include <cstddef>

namespace cudatidy {

namespace budget {

/// The terms that one execution of a kernel or of a host function asks for.
constexpr size_t Run = 900'000;
/// The same for all the executions of one function as written. It is spent
/// launch by launch and instantiation by instantiation, and the first always
/// runs.
constexpr size_t Function = 600'000;
/// The terms that all the executions in a file hold. Past half of it, no
/// costly function runs twice.
constexpr size_t File = 2'400'000;
/// Past this many, no more functions of other units are run, which leaves room
/// for the kernels.
constexpr size_t Context = File / 8;
/// Past this many in a file, the terms of a check's questions are freed.
constexpr size_t Kept = 1'000'000;

} // namespace budget

} // namespace cudatidy

#endif // CUDA_TIDY_EXECUTOR_BUDGET_H
