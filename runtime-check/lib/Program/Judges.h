// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One function for each oracle of the host, and what they share. Each returns
/// what the log shows, and leaves a partial log to judgeProgram().

#ifndef CUDA_RUNTIME_CHECK_LIB_PROGRAM_JUDGES_H
#define CUDA_RUNTIME_CHECK_LIB_PROGRAM_JUDGES_H

#include "Program/Program.h"
#include <map>

namespace cudatidy::runtime {

using cuda_tidy::Record;
using cuda_tidy::watch::Memory;

/// The program's buffers, as the steps so far leave them.
class AddressSpace {
public:
  struct Allocation {
    uint64_t Begin, End;
    /// The bytes of one row, or all of them.
    uint64_t Width;
    Memory In;
    bool IsAccused, IsFreed;
    /// Tells it from an earlier one at the same address.
    size_t Serial;
  };

  void follow(const Step &Next);
  /// The one that holds \p Address, or ends less than \p Slack before it.
  const Allocation *at(uint64_t Address, uint64_t Slack = 0) const;

private:
  std::map<uint64_t, Allocation> Known;
  size_t Count = 0;
};

/// Bytes that a step reads or writes.
struct Touch {
  uint64_t Begin, End;
  bool Writes;
  bool IsAtomic;
};

/// For the end of a copy, this spans all of its rows.
std::optional<Touch> touchOf(const Step &S);
/// "a kernel wrote".
std::string describeAction(const Step &S);
/// "a device buffer of 400 bytes".
std::string describe(const AddressSpace::Allocation &A);
/// The name of the error in \p S if that blames the arguments of an accused
/// call, or else empty.
std::string refusalIn(const Step &S);

/// \name JudgeOrder.cpp
/// @{
Verdict judgeUnordered(const ProgramLog &Log);
Verdict judgeLostOutput(const ProgramLog &Log);
/// @}

/// \name JudgeMemory.cpp
/// @{
Verdict judgeFreed(const ProgramLog &Log);
Verdict judgeFails(const ProgramLog &Log);
Verdict judgeWrongSize(const HostOracle &O, const ProgramLog &Log);
Verdict judgeFresh(const ProgramLog &Log);
/// @}

/// \name JudgeLoops.cpp
/// @{
Verdict judgeSkips(const HostOracle &O, const ProgramLog &Log);
Verdict judgeLayout(const HostOracle &O, const ProgramLog &Log);
/// @}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_PROGRAM_JUDGES_H
