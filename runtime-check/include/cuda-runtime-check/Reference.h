// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that a reference kernel is measured with.
///
/// A file under reference/ is faulty as written and right under -DFIXED. It
/// defines `Measurement measure()`, which allocates, launches and asks one
/// oracle. Its calls to cudaMalloc, cudaMallocHost and cudaMallocManaged are
/// what cuda-tidy sees; the build binds them to the harness, which zeroes the
/// memory, puts guard zones round it and frees it afterwards. It also binds
/// barriers and waitTurn, so a file holds no more than its fault. A file that
/// frees a buffer itself calls `::cudaMalloc`, which is CUDA's own.

#ifndef CUDA_RUNTIME_CHECK_REFERENCE_H
#define CUDA_RUNTIME_CHECK_REFERENCE_H

#include <cuda_runtime.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace cudatidy::runtime {

/// What an oracle saw. It is plain data, to keep reference files quick to lint.
struct Measurement {
  bool Harmed;
  char Text[200];
};

/// \name Oracles for a buffer in which threads count their visits.
/// @{
/// Harm: an element was visited twice.
Measurement collisions(const unsigned *Visits);
/// Harm: an element was never visited.
Measurement gaps(const unsigned *Visits);
/// Harm: a thread visited a guard zone, or another thread's element.
Measurement strayThreads(const unsigned *Visits, dim3 Grid, dim3 Block);
/// @}

/// Harm: an element of \p Loaded was copied out of a guard zone.
Measurement strayLoads(const unsigned *Loaded);

/// \name Harm: a thread's element of Out is not what Meant gives for it.
/// @{
Measurement wrongValues(const int *Out, double (*Meant)(int Thread));
Measurement wrongValues(const long long *Out, double (*Meant)(int Thread));
Measurement wrongValues(const double *Out, double (*Meant)(int Thread));
/// @}

/// \name Harm: Out[I] is more than a few ulps of 1 from sin(pi * I * Step).
/// Milliseconds is reported beside the error, and is no part of the verdict.
/// @{
Measurement sineError(const float *Out, double Step, double Milliseconds);
Measurement sineError(const double *Out, double Step, double Milliseconds);
/// @}

/// \name Oracles for a loop that should print the numbers 0 to Count - 1.
/// They close the page.
/// @{
FILE *openPage();
/// Harm: a number was not printed.
Measurement omissions(FILE *Page, unsigned Count);
/// Harm: something from a guard zone was printed.
Measurement strayPrints(FILE *Page, unsigned Count);
/// @}

/// Harm: the host saw something other than what the device delivers.
Measurement staleValue(int Seen, int Delivered);

/// Harm: \p Buffer was allocated with fewer than \p Bytes.
Measurement shortBuffer(const void *Buffer, size_t Bytes);

/// Harm: a row of \p Image, which can be huge, still begins with a zero.
Measurement unmarkedRows(const char *Image, size_t Pitch);

/// Harm: the last launch was refused.
Measurement refusal();

/// Harm: a call to CUDA's runtime was refused for one of its arguments.
Measurement refusedCall();

/// Harm: \p Total is not \p Meant.
Measurement wrongTotal(const int *Total, int Meant);

/// Harm: two runs that differ only in the order of their threads disagree.
Measurement orderMatters(const int *Forwards, const int *Backwards);

/// \name An oracle for one block, whose arrivals at barriers and shuffles the
/// harness counts from the call to watchBarriers on.
/// @{
void watchBarriers();
/// Harm: some of its threads arrived less often than others.
Measurement skippedBarriers(int Threads);
/// @}

/// A `measure` that takes one of these is called before CUDA is initialised, so
/// that it can watch a whole program run.
struct FreshProcess {
  /// Harm: \p Program, which exits, prints fewer than \p Lines lines.
  Measurement lostLines(void (*Program)(), int Lines) const;
  /// Harm: a kernel of \p Program uses an address that the card rejects.
  Measurement fault(void (*Program)()) const;
  /// Harm: the host code of \p Program uses an address that it cannot reach.
  Measurement crash(void (*Program)()) const;

  unsigned TimeLimitSeconds;
};

/// Runs a kernel that leaves something other than zeroes behind, in 1 KiB of
/// each block's shared memory and 256 bytes of each thread's local memory.
void dirtySharedAndLocalMemory();

/// Waits for the device, then reads a steady clock.
double millisecondsWhenIdle();

/// The least time that \p Launch takes in a few runs.
template <typename Function> double fastestRun(Function Launch) {
  double Fastest = HUGE_VAL;
  for (int Run = 0; Run < 5; ++Run) {
    const double Start = millisecondsWhenIdle();
    Launch();
    Fastest = fmin(Fastest, millisecondsWhenIdle() - Start);
  }
  return Fastest;
}

#ifdef __CUDACC__
/// Stands for a tenth of a second of work, so that a host that does not wait
/// loses the race.
__device__ inline void takeTime() {
  const long long Start = clock64();
  while (clock64() - Start < 200000000) {
  }
}

/// Forces one of the orders that threads may run in: the harness holds a thread
/// back for about 10 ms a turn. It synchronises nothing.
__device__ inline void waitTurn(int /*Turn*/) {}
#endif

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_REFERENCE_H
