// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The arguments of a witness's launch, and the buffers that they point into.

#ifndef CUDA_TIDY_LIB_CONFIRM_ARGUMENTS_H
#define CUDA_TIDY_LIB_CONFIRM_ARGUMENTS_H

#include "cuda-tidy/Checks/Finding.h"
#include "llvm/Support/JSON.h"

namespace cudatidy {

inline int64_t number(Int Value) { return static_cast<int64_t>(Value); }

class Arguments {
public:
  Arguments(const Witness &W, const Claim &Claims);

  std::optional<int64_t> indexOf(const Region *Buffer) const;

  /// As the manifest has them.
  llvm::json::Array Buffers, Values, Memory, Tables;

private:
  void add(const Argument &Formal, const Witness::Passed &Given);
  void addBuffer(const Argument &Formal, const Witness::Passed &Given);
  void addLoadedValues();
  void addPointerTables();
  Int bytesOf(int64_t Buffer) const;

  const Witness &W;
  const Claim &Claims;
  llvm::SmallVector<const Region *> Regions;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_ARGUMENTS_H
