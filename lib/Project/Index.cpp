// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Project/Index.h"
#include "cuda-tidy/Project/Outline.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cudatidy {

size_t nearness(StringRef A, StringRef B) {
  return std::count(A.begin(), std::ranges::mismatch(A, B).in1, '/');
}

void Index::add(StringRef Path, bool IsHeader) {
  const auto Text = MemoryBuffer::getFile(Path);
  if (!Text || ByPath.contains(Path))
    return;
  const Outline Names = Outline::of((*Text)->getBuffer());
  File &Added = Files.emplace_back(
      File{Path.str(), IsHeader, Names.Defined.contains("main")});
  ByPath[Path] = &Added;
  for (const StringRef Name : Names.Defined.keys()) {
    auto &Entry = *Definers.try_emplace(Name).first;
    Added.Defined.push_back(Entry.first());
    if (!IsHeader)
      Entry.second.push_back(&Added);
  }
  for (const StringRef Name : Names.Declared.keys()) {
    auto &Entry = *Declarers.try_emplace(Name).first;
    Added.Declared.push_back(Entry.first());
    Entry.second.push_back(&Added);
  }
  for (const auto &[Name, Holders] : Names.Used) {
    auto &Entry = *Uses.try_emplace(Name).first;
    Added.Used.push_back(Entry.first());
    Use &Here = Entry.second.emplace_back(Use{&Added});
    if (IsHeader)
      Here.Holders.assign(Holders.keys().begin(), Holders.keys().end());
  }
}

template <typename T>
static ArrayRef<T> listed(const StringMap<std::vector<T>> &Lists,
                          StringRef Name) {
  const auto Found = Lists.find(Name);
  return Found == Lists.end() ? ArrayRef<T>() : ArrayRef(Found->second);
}

ArrayRef<const Index::File *> Index::definersOf(StringRef Name) const {
  return listed(Definers, Name);
}

ArrayRef<const Index::File *> Index::declarersOf(StringRef Name) const {
  return listed(Declarers, Name);
}

std::vector<const Index::File *> Index::definersOf(StringRef Name,
                                                   StringRef From) const {
  std::vector<const File *> Nearest;
  for (const File *Each : definersOf(Name)) {
    if (!Nearest.empty() &&
        nearness(Each->Path, From) > nearness(Nearest.front()->Path, From))
      Nearest.clear();
    if (Nearest.empty() ||
        nearness(Each->Path, From) == nearness(Nearest.front()->Path, From))
      Nearest.push_back(Each);
  }
  return Nearest;
}

ArrayRef<Index::Use> Index::usesOf(StringRef Name) const {
  return listed(Uses, Name);
}

} // namespace cudatidy
