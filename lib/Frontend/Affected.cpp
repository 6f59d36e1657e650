// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which CUDA files a change may affect, as far as names tell.

#include "cuda-tidy/Frontend/Workspace.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cudatidy {

static StringRef folderOf(const Index::File *Each) {
  return sys::path::parent_path(Each->Path);
}

/// Which sources may call which, or use their variables.
class Workspace::CallGraph {
public:
  using Node = const Index::File *;
  using Edges = DenseMap<Node, SetVector<Node>>;

  explicit CallGraph(const Workspace &Around);

  /// The sources that may take part in one run of calls with \p Found: all that
  /// they, or any of their callers, lead to.
  SetVector<Node> relativesOf(SetVector<Node> Found) const {
    for (const Edges *Way : {&Callers, &Callees})
      for (size_t Next = 0; Next < Found.size(); ++Next)
        Found.set_union(Way->lookup(Found[Next]));
    return Found;
  }

  /// For each source: itself, and the files of the project that it includes.
  DenseMap<Node, DenseSet<Node>> Units;

private:
  void link(Node Caller, Node Callee);
  void linkThrough(Node User, StringRef Name);
  bool areTwoPrograms(Node A, Node B) const;

  const Index &Names;
  /// Readers are the sources that are, or include, a file.
  Edges Callers, Callees, Readers;
  /// Headers too.
  DenseMap<StringRef, SmallVector<Node, 1>> Definers;
  StringSet<> FoldersWithMain;
};

Workspace::CallGraph::CallGraph(const Workspace &Around) : Names(Around.Names) {
  for (const std::string &Path : make_first_range(Around.Sources))
    if (const Node Source = Names.find(Path)) {
      StringSet<> Read = {Path};
      Around.Scanner.collect(Path, Around.flagsOf(Path), Read);
      for (const StringRef Each : Read.keys())
        if (const Node Part = Names.find(Each))
          Units[Source].insert(Part);
      if (Source->HasMain)
        FoldersWithMain.insert(folderOf(Source));
    }
  for (const auto &[Source, Parts] : Units)
    for (const Node Part : Parts)
      Readers[Part].insert(Source);
  for (const Node Part : make_first_range(Readers))
    for (const StringRef Name : Part->Defined)
      Definers[Name].push_back(Part);
  for (const auto &[Source, Parts] : Units) {
    DenseSet<StringRef> Used;
    for (const Node Part : Parts) {
      Used.insert(Part->Used.begin(), Part->Used.end());
      // Constructors and operators are called without being named.
      Used.insert(Part->Declared.begin(), Part->Declared.end());
    }
    for (const StringRef Name : Used)
      if (!Name.empty() && Definers.contains(Name))
        linkThrough(Source, Name);
  }
}

void Workspace::CallGraph::link(Node Caller, Node Callee) {
  Callees[Caller].insert(Callee);
  Callers[Callee].insert(Caller);
}

bool Workspace::CallGraph::areTwoPrograms(Node A, Node B) const {
  const StringRef One = folderOf(A), Other = folderOf(B);
  return One != Other && FoldersWithMain.contains(One) &&
         FoldersWithMain.contains(Other);
}

/// Whether \p Header is more likely the interface of \p Source than a helper
/// that \p Other happens to use too.
static bool belongsTo(const Index::File *Header, const Index::File *Source,
                      const Index::File *Other) {
  return sys::path::stem(Header->Path) == sys::path::stem(Source->Path) ||
         nearness(Header->Path, Source->Path) >
             nearness(Header->Path, Other->Path);
}

void Workspace::CallGraph::linkThrough(Node User, StringRef Name) {
  const auto IsSeen = [Own = &Units.at(User)](Node Part) {
    return Own->contains(Part);
  };
  const ArrayRef<Node> All = Definers.at(Name);
  SmallVector<Node> Declarers;
  copy_if(All, std::back_inserter(Declarers), IsSeen);
  const bool HasItsOwn = !Declarers.empty();
  copy_if(Names.declarersOf(Name), std::back_inserter(Declarers), IsSeen);
  const std::vector<Node> Nearest = Names.definersOf(Name, User->Path);
  for (const Node Definer : make_filter_range(All, std::not_fn(IsSeen)))
    for (const Node Source : Readers.at(Definer)) {
      bool SharesHeader = false, OwnsHeader = false;
      for (const Node Header : Declarers)
        if (Units.at(Source).contains(Header)) {
          SharesHeader = true;
          OwnsHeader |= belongsTo(Header, Source, User);
        }
      if ((!SharesHeader && !is_contained(Nearest, Definer)) ||
          (User->HasMain && Source->HasMain))
        continue;
      // With a definition of its own, it could still mean an overload. With no
      // declaration, it could have one that the index does not see. But a name
      // that two programs happen to share does not tie them.
      if (Declarers.empty()
              ? FoldersWithMain.size() < 2 || folderOf(User) == folderOf(Source)
              : !HasItsOwn || OwnsHeader || !areTwoPrograms(User, Source))
        link(User, Source);
    }
}

std::vector<std::string>
Workspace::affectedBy(ArrayRef<std::string> Files) const {
  const CallGraph Graph(*this);
  SetVector<const Index::File *> Changed;
  for (const auto *Source : make_first_range(Graph.Units))
    if (any_of(Files,
               [&](StringRef Each) { return includes(Source->Path, Each); }))
      Changed.insert(Source);
  const auto Relatives = Graph.relativesOf(Changed);
  std::vector<std::string> Affected;
  for (const auto &[File, Known] : Sources)
    if (Known.Written == Language::Cuda && Relatives.contains(Names.find(File)))
      Affected.push_back(File);
  return Affected;
}

} // namespace cudatidy
