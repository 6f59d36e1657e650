// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How well the tests around an access stop the threads that have no element.

#ifndef CUDA_TIDY_LIB_CHECKS_BOUNDSGUARD_GUARDING_H
#define CUDA_TIDY_LIB_CHECKS_BOUNDSGUARD_GUARDING_H

#include "cuda-tidy/Checks/Geometry.h"

namespace cudatidy {

/// A coordinate that the tests around an access do not keep within its extent.
struct LooseCoordinate : Coordinate {
  enum Flaw : uint8_t {
    Missing,
    OffByOne,      ///< i <= n
    WrongAxis,     ///< x < height
    JoinedWrongly, ///< x < width || y < height
    FlatOnly,      ///< y * width + x < width * height
  };
  Flaw Problem;
  /// The faulty test as written, however it is negated. Null when it is
  /// missing.
  Term Test;

  Term isSurplus() const { return Position >= Extent; }
};

/// A test of any other kind is taken to be meant, so its axis is left out.
llvm::SmallVector<LooseCoordinate, Axes>
looseCoordinatesOf(const DeviceRun &Run, const Access &A);

/// The guard on the subscript of another access that \p A lacks, when one of
/// the two stores what the other loaded.
std::optional<Guard> guardOfPartner(const DeviceRun &Run, const Access &A);

/// The same for any access that has that subscript in its own.
std::optional<Guard> guardOfNeighbour(const DeviceRun &Run, const Access &A);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_BOUNDSGUARD_GUARDING_H
