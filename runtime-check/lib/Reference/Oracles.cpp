// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gpu/Cuda.h"
#include "Reference/Guarded.h"
#include "Reference/Registry.h"
#include "Support/HalfTurns.h"
#include "Support/Process.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Reference.h"
#include <algorithm>
#include <chrono>
#include <csignal>
#include <limits>
#include <sys/resource.h>

namespace cudatidy::runtime {

static Measurement measured(bool Harmed, const std::string &Text) {
  Measurement Result = {Harmed, {}};
  Text.copy(Result.Text, sizeof Result.Text - 1);
  return Result;
}

template <typename T>
static std::vector<T> download(const T *From, size_t Bytes) {
  finishKernels();
  std::vector<T> Elements(Bytes / sizeof(T));
  require(cudaMemcpy(Elements.data(), From, Bytes, cudaMemcpyDefault),
          "cannot read a buffer back");
  return Elements;
}

template <typename T> static std::vector<T> download(const T *Buffer) {
  return download(Buffer, sizeOfGuarded(Buffer));
}

namespace {
/// How often the elements of a buffer were reached.
struct Tally {
  explicit Tally(const std::vector<unsigned> &Counts)
      : Elements(Counts.size()) {
    for (size_t I = 0; I < Counts.size(); ++I) {
      if (Counts[I] == 0)
        continue;
      First = Distinct++ ? First : I;
      Last = I;
      Total += Counts[I];
      Repeated += Counts[I] > 1;
    }
  }

  std::string describe() const {
    return format("%zu visits reach %zu distinct indices, %zu to %zu; %zu "
                  "repeated, %zu missed",
                  Total, Distinct, First, Last, Repeated, Elements - Distinct);
  }

  size_t Elements, Total = 0, Distinct = 0, Repeated = 0, First = 0, Last = 0;
};
} // namespace

Measurement collisions(const unsigned *Visits) {
  const Tally Seen(download(Visits));
  return measured(Seen.Repeated > 0, Seen.describe());
}

Measurement gaps(const unsigned *Visits) {
  const Tally Seen(download(Visits));
  return measured(Seen.Distinct < Seen.Elements, Seen.describe());
}

Measurement strayThreads(const unsigned *Visits, dim3 Grid, dim3 Block) {
  const Tally Seen(download(Visits));
  constexpr size_t GuardWords = GuardBytes / sizeof(unsigned);
  size_t Outside = 0;
  for (const unsigned *Zone : {Visits - GuardWords, Visits + Seen.Elements})
    for (const unsigned Word : download(Zone, GuardBytes))
      Outside += Word - GuardWord;
  const size_t Intruders = Seen.Total - Seen.Distinct;
  return measured(Outside + Intruders > 0,
                  format("%zu of %u threads stray: %zu into a guard zone, %zu "
                         "onto another's element",
                         Outside + Intruders,
                         Grid.x * Grid.y * Grid.z * Block.x * Block.y * Block.z,
                         Outside, Intruders));
}

Measurement strayLoads(const unsigned *Loaded) {
  const std::vector<unsigned> Words = download(Loaded);
  const size_t Strays = std::count(Words.begin(), Words.end(), GuardWord);
  return measured(Strays > 0,
                  format("%zu of %zu results came from a guard zone", Strays,
                         Words.size()));
}

template <typename T>
static Measurement compare(const T *Out, double (*Meant)(int)) {
  // Far above any rounding, and far below any wrap.
  constexpr double Tolerance = 1e-6;
  const std::vector<T> Values = download(Out);
  size_t Wrong = 0;
  int Shown = 0;
  for (int Thread = 0; Thread < static_cast<int>(Values.size()); ++Thread)
    if (!(std::abs(static_cast<double>(Values[Thread]) - Meant(Thread)) <=
          Tolerance))
      Shown = Wrong++ ? Shown : Thread;
  return measured(
      Wrong > 0,
      format(
          "%zu of %zu threads are wrong; thread %d gets %s where %g is meant",
          Wrong, Values.size(), Shown, std::to_string(Values.at(Shown)).c_str(),
          Meant(Shown)));
}

Measurement wrongValues(const int *Out, double (*Meant)(int)) {
  return compare(Out, Meant);
}

Measurement wrongValues(const long long *Out, double (*Meant)(int)) {
  return compare(Out, Meant);
}

Measurement wrongValues(const double *Out, double (*Meant)(int)) {
  return compare(Out, Meant);
}

template <typename T>
static Measurement compareWithSine(const T *Out, long double Step,
                                   double Milliseconds) {
  // CUDA promises two ulps for sin and sinpi alike.
  constexpr long double Tolerance = 2 * std::numeric_limits<T>::epsilon();
  long double X = 0, Worst = 0, WorstX = 0;
  for (const T Value : download(Out)) {
    const long double Miss =
        std::isnan(Value) ? HUGE_VALL : std::abs(Value - sinOfHalfTurns(X));
    if (Miss > Worst) {
      Worst = Miss;
      WorstX = X;
    }
    X += Step;
  }
  return measured(
      Worst > Tolerance,
      format("worst error %.2Le, at x = %Lg; the timed loop takes %.2f ms",
             Worst, WorstX, Milliseconds));
}

Measurement sineError(const float *Out, double Step, double Milliseconds) {
  return compareWithSine(Out, Step, Milliseconds);
}

Measurement sineError(const double *Out, double Step, double Milliseconds) {
  return compareWithSine(Out, Step, Milliseconds);
}

double millisecondsWhenIdle() {
  finishKernels();
  const auto Now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(Now).count();
}

FILE *openPage() {
  FILE *Page = tmpfile();
  if (!Page)
    throw Error("cannot make a temporary file");
  return Page;
}

namespace {
/// The numbers on a page.
struct Printout {
  Printout(FILE *Page, unsigned Count) : Times(Count) {
    char Word[16];
    const bool Rewound = fseek(Page, 0, SEEK_SET) == 0;
    while (Rewound && fscanf(Page, "%15s", Word) == 1) {
      const unsigned long Number = strtoul(Word, nullptr, 10);
      if (Number < Count)
        ++Times[Number];
      Strays += Number == GuardWord;
    }
    fclose(Page);
    if (!Rewound)
      throw Error("cannot read a temporary file");
  }

  std::string describe() const {
    const Tally Seen(Times);
    return format(
        "shows %zu of %zu values; %zu repeated, %zu from a guard zone",
        Seen.Distinct, Seen.Elements, Seen.Repeated, Strays);
  }

  std::vector<unsigned> Times;
  size_t Strays = 0;
};
} // namespace

Measurement omissions(FILE *Page, unsigned Count) {
  const Printout Printed(Page, Count);
  return measured(Tally(Printed.Times).Distinct < Count, Printed.describe());
}

Measurement strayPrints(FILE *Page, unsigned Count) {
  const Printout Printed(Page, Count);
  return measured(Printed.Strays > 0, Printed.describe());
}

Measurement staleValue(int Seen, int Delivered) {
  return measured(
      Seen != Delivered,
      format("the host reads %d; the device delivers %d", Seen, Delivered));
}

Measurement shortBuffer(const void *Buffer, size_t Bytes) {
  const size_t Allocated = sizeOfGuarded(Buffer);
  return measured(Allocated < Bytes, format("the buffer holds %zu of %zu bytes",
                                            Allocated, Bytes));
}

Measurement unmarkedRows(const char *Image, size_t Pitch) {
  finishKernels();
  std::string Marks(sizeOfGuarded(Image) / Pitch, '\0');
  require(cudaMemcpy2D(Marks.data(), 1, Image, Pitch, 1, Marks.size(),
                       cudaMemcpyDefault),
          "cannot read a buffer back");
  const size_t Missed = std::count(Marks.begin(), Marks.end(), '\0');
  return measured(Missed > 0,
                  format("%zu of %zu rows are missed", Missed, Marks.size()));
}

Measurement refusal() {
  const cudaError_t Status = cudaGetLastError();
  if (Status == cudaErrorInvalidConfiguration ||
      Status == cudaErrorInvalidValue ||
      Status == cudaErrorLaunchOutOfResources)
    return measured(true, format("the launch is refused with %s",
                                 cudaGetErrorName(Status)));
  require(Status, "the launch failed");
  return measured(false, "the launch is accepted");
}

Measurement refusedCall() {
  const cudaError_t Status = cudaGetLastError();
  if (Status == cudaErrorInvalidValue)
    return measured(
        true, format("a call is refused with %s", cudaGetErrorName(Status)));
  require(Status, "a call failed");
  return measured(false, "every call is accepted");
}

Measurement wrongTotal(const int *Total, int Meant) {
  const int Got = download(Total, sizeof *Total).at(0);
  return measured(Got != Meant,
                  format("the total is %d where %d is meant", Got, Meant));
}

Measurement orderMatters(const int *Forwards, const int *Backwards) {
  const int One = download(Forwards).at(0), Other = download(Backwards).at(0);
  return measured(
      One != Other,
      format("the result is %d in one order and %d in the other", One, Other));
}

Measurement unevenArrivals(const unsigned *Counts, int Threads) {
  const auto [Least, Most] = std::minmax_element(Counts, Counts + Threads);
  if (*Least == *Most)
    return measured(false, format("all %d threads arrive %s", Threads,
                                  countOf(*Most, "time").c_str()));
  return measured(true, format("%td of %d threads arrive %s, and others %s",
                               std::count(Counts, Counts + Threads, *Least),
                               Threads, countOf(*Least, "time").c_str(),
                               countOf(*Most, "time").c_str()));
}

Measurement FreshProcess::fault(void (*Program)()) const {
  const auto Job = [&](size_t /*Index*/) -> std::string {
    Program();
    const cudaError_t Launched = cudaGetLastError();
    const cudaError_t Status =
        Launched == cudaSuccess ? cudaDeviceSynchronize() : Launched;
    if (Status == cudaErrorIllegalAddress ||
        Status == cudaErrorMisalignedAddress)
      return cudaGetErrorName(Status);
    require(Status, "the kernel failed");
    return "";
  };
  const JobResult Run = runIsolated(1, Job, TimeLimitSeconds).front();
  if (!Run.Succeeded)
    throw Error(Run.Text);
  return measured(!Run.Text.empty(),
                  Run.Text.empty() ? "the kernel ends without a fault"
                                   : "the kernel faults with " + Run.Text);
}

Measurement FreshProcess::crash(void (*Program)()) const {
  const auto Job = [&](size_t /*Index*/) -> std::string {
    const rlimit NoCoreFile = {0, 0};
    setrlimit(RLIMIT_CORE, &NoCoreFile);
    Program();
    finishKernels();
    return "";
  };
  const JobResult Run = runIsolated(1, Job, TimeLimitSeconds).front();
  if (Run.Succeeded)
    return measured(false, "the run ends without a crash");
  if (Run.Text.find(strsignal(SIGSEGV)) == std::string::npos)
    throw Error(Run.Text);
  return measured(true, Run.Text);
}

Measurement FreshProcess::lostLines(void (*Program)(), int Lines) const {
  const ProgramResult Run = runProgram(Program, TimeLimitSeconds);
  if (!Run.Failure.empty())
    throw Error("the program " + Run.Failure);
  const long Printed = std::count(Run.Output.begin(), Run.Output.end(), '\n');
  return measured(Printed < Lines,
                  format("%ld of %d lines appear", Printed, Lines));
}

} // namespace cudatidy::runtime
