// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which loaded values a witness may choose.

#ifndef CUDA_TIDY_EVIDENCE_LOADS_H
#define CUDA_TIDY_EVIDENCE_LOADS_H

#include "cuda-tidy/Trace/Trace.h"
#include "llvm/ADT/DenseSet.h"

namespace cudatidy {

/// The outermost unknowns of \p T.
llvm::SmallVector<Term, 4> unknownsOf(Term T);

/// Tells the data that a kernel is given from the values that its threads work
/// out together, such as a flag or a ticket, which the model cannot follow.
class Loads {
public:
  explicit Loads(const DeviceRun &Run);

  /// Whether the host made the unknown \p T.
  bool isFromHost(Term T) const;

  /// Whether each unknown in \p T is given data, a function of it, or the same
  /// for a whole block. What \p Also holds counts as data.
  bool isData(Term T, const Region *Also = nullptr) const;

  /// Which tests count as stating a range.
  enum Stated : uint8_t { ByConstantTest, ByAnyTest };

  /// The unknowns of the subscript of \p A, if all are data whose range the
  /// code states by a mask, a modulus, a clamp or a test.
  std::optional<llvm::SmallVector<Term, 4>> statedIn(const Access &A,
                                                     Stated Counts) const;

  /// The same for any data that indexes a shared table of its own. Such an
  /// index is valid, and so can name each entry.
  std::optional<llvm::SmallVector<Term, 4>> lookupsIn(const Access &A) const;

  /// Whether \p A reads a table in dynamic shared memory at a place that only
  /// data decides.
  bool looksUpInDynamicTable(const Access &A) const;

private:
  const DeviceRun &Run;
  llvm::DenseSet<const Region *> Computed;
};

} // namespace cudatidy

#endif // CUDA_TIDY_EVIDENCE_LOADS_H
