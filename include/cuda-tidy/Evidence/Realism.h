// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Whether the large input of a witness is one that a card could hold.

#ifndef CUDA_TIDY_EVIDENCE_REALISM_H
#define CUDA_TIDY_EVIDENCE_REALISM_H

#include "cuda-tidy/Evidence/Witness.h"

namespace cudatidy {

/// The memory of a large card.
constexpr Int CardBytes = Int(128) << 30;

/// What \p T would be in \p W if no operation in it wrapped.
Int idealValue(const Witness &W, Term T);

/// Whether the buffers of \p L fit on a card, and so does the data that its
/// grid is worked out from. A size that \p W leaves at less than \p Least
/// counts as that.
bool fitsOnCard(const Witness &W, const Launch &L, Int Least = 1);

/// Whether \p W gives one size hundreds of millions, though \p Arguments have
/// several more. Only flat data is that long.
bool stretchesOneSide(const Witness &W, llvm::ArrayRef<Argument> Arguments);

} // namespace cudatidy

#endif // CUDA_TIDY_EVIDENCE_REALISM_H
