// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Remedies.h"
#include "../Wording.h"

namespace cudatidy {

/// The atomic that does what \p Store does to the value of \p Load, if any.
static llvm::StringRef atomicFor(const Access &Load, const Access &Store) {
  constexpr int64_t LeastSize = 4;
  if (!Store.Datum || !Load.Datum || Store.Size < LeastSize)
    return {};
  const Term New = sym::core(Store.Datum), Old = sym::core(Load.Datum);
  const auto Updates = [&](unsigned Side) {
    return sym::core(New[Side]).plain() == Old.plain() &&
           !sym::contains(New[1 - Side], Old);
  };
  constexpr std::pair<Op, const char *> Atomics[] = {
      {Op::Add, "atomicAdd"},    {Op::Sub, "atomicAdd"},
      {Op::Min, "atomicMin"},    {Op::Max, "atomicMax"},
      {Op::BitAnd, "atomicAnd"}, {Op::BitOr, "atomicOr"},
      {Op::BitXor, "atomicXor"}};
  for (const auto &[Does, Name] : Atomics)
    if (New.is(Does) && (Updates(0) || (Does != Op::Sub && Updates(1))) &&
        (Does == Op::Add || Does == Op::Sub || New.type().isInteger()))
      return Name;
  return {};
}

/// Whether the threads that read an element go on to store to it, as far as the
/// data lets them. No barrier helps in `if (x > *max) *max = x`.
static bool isUpdate(const Race &R) {
  const auto ThreadsAt = [](const Access &A) {
    llvm::SmallVector<Term> Tests = sym::conjunctsOf(A.When.plain());
    llvm::erase_if(Tests, [](Term T) { return T.dependsOn(trait::Unknown); });
    return Tests;
  };
  const Access &Load = *R.Earlier, &Store = *R.Later;
  return R.Hazard == Race::LostUpdate ||
         (R.Hazard == Race::WriteAfterRead && samePlace(Load, Store) &&
          ThreadsAt(Load) == ThreadsAt(Store));
}

static std::string remedyForUpdate(const Race &R) {
  if (R.Later->Action == Access::Atomic)
    return "use the atomic without '_block'";
  const llvm::StringRef Name = atomicFor(*R.Earlier, *R.Later);
  return formatv(
      "{0}, or give each thread an element of its own",
      Name.empty() ? "update it atomically, if need be in a loop over atomicCAS"
                   : "use " + Name.str());
}

static std::string remedyInOneBlock(const Race &R, const Witness &W) {
  const Access &Earlier = *R.Earlier, &Later = *R.Later;
  if (Later.When.dependsOn(trait::ThreadIdx) &&
      llvm::any_of(W.Run->Barriers, [&](const Barrier &B) {
        return !B.IsCertain && B.Joins == Barrier::Block &&
               !B.Instruction.empty();
      }))
    return "have both threads wait at one named barrier in between";
  std::string Text;
  if (R.Around)
    Text = "put __syncthreads() at the end of the loop's body";
  else if (R.Hazard != Race::WriteAfterRead || !Later.Datum || !Earlier.Datum ||
           !sym::contains(Later.Datum, Earlier.Datum))
    Text = formatv("put __syncthreads() before this statement{0}",
                   Later.When.dependsOn(trait::ThreadIdx)
                       ? ", where all threads get to it"
                       : "");
  else if (Later.Buffer->isGridWide() && W.Run->GridDim[0].constant() != 1)
    return "write to a second buffer; if no other block reads these elements, "
           "it is enough to read into a temporary first, call __syncthreads(), "
           "and then store";
  else
    Text = "read into a temporary first, then call __syncthreads(), then store";
  // The barrier may also end races that this one hides.
  if (R.StaysInWarp && W.Run->blockSize().constant() > WarpSize)
    Text += "; __syncwarp() will do if no other warp touches these elements";
  return Text;
}

void addRemedy(Finding &F, const RaceGroup &Group) {
  const Race &R = *Group.Races.front();
  const bool InOneBlock = F.Proof.Threads[0].Block == F.Proof.Threads[1].Block;
  if (Group.countsOnLockstep())
    F.advise(
        F.Where,
        "in each step, read into a temporary, call __syncwarp(), store, and "
        "call __syncwarp() again; or pass the values with __shfl_down_sync");
  else if (Group.IsReduction)
    F.advise(F.Where, "put __syncthreads() between the steps, where all "
                      "threads get to it; a step that overwrites what others "
                      "read needs one between its loads and its store too");
  else if (isUpdate(R))
    F.advise(F.Where, remedyForUpdate(R));
  else if (F.Proof.Run->isElementWise())
    F.advise(F.Where, "have each call write only an element of its own, in a "
                      "buffer that the others do not read");
  else if (R.Hazard == Race::TwoStores &&
           (R.Earlier->At == R.Later->At || !InOneBlock))
    F.advise(F.Where,
             "give each thread an element of its own, or let only one store");
  else if (!InOneBlock)
    F.advise(F.Where, "no barrier joins blocks: write to a second buffer, or "
                      "split the kernel into two launches");
  else
    F.advise(R.Around ? R.Around->Statement->getEndLoc() : F.Where,
             remedyInOneBlock(R, F.Proof));
}

} // namespace cudatidy
