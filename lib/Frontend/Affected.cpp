// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which CUDA files a change may affect, as far as names tell.

#include "cuda-tidy/Frontend/Workspace.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cudatidy {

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
        FoldersWithMain.insert(sys::path::parent_path(Path));
    }
  for (const auto &[Source, Parts] : Units)
    for (const Node Part : Parts)
      Readers[Part].insert(Source);
  for (const Node Part : make_first_range(Readers))
    for (const StringRef Name : Part->Defined)
      Definers[Name].push_back(Part);
  for (const auto &[Source, Parts] : Units) {
    DenseSet<StringRef> Used;
    for (const Node Part : Parts)
      Used.insert(Part->Used.begin(), Part->Used.end());
    for (const StringRef Name : Used)
      if (Definers.contains(Name))
        linkThrough(Source, Name);
  }
}

void Workspace::CallGraph::link(Node Caller, Node Callee) {
  Callees[Caller].insert(Callee);
  Callers[Callee].insert(Caller);
}

bool Workspace::CallGraph::areTwoPrograms(Node A, Node B) const {
  const StringRef One = sys::path::parent_path(A->Path),
                  Other = sys::path::parent_path(B->Path);
  return One != Other && FoldersWithMain.contains(One) &&
         FoldersWithMain.contains(Other);
}

void Workspace::CallGraph::linkThrough(Node User, StringRef Name) {
  const auto IsSeen = [Own = &Units.at(User)](Node Part) {
    return Own->contains(Part);
  };
  const ArrayRef<Node> All = Definers.at(Name);
  SmallVector<Node> Declarers;
  copy_if(All, std::back_inserter(Declarers), IsSeen);
  // It may still mean an overload or an overrider, but not another program's.
  const bool HasItsOwn = !Declarers.empty();
  copy_if(Names.declarersOf(Name), std::back_inserter(Declarers), IsSeen);
  if (Declarers.empty())
    return;
  const std::vector<Node> Nearest = Names.definersOf(Name, User->Path);
  for (const Node Definer : make_filter_range(All, std::not_fn(IsSeen)))
    for (const Node Source : Readers.at(Definer)) {
      const auto IsShared = [&](Node Part) {
        return Units.at(Source).contains(Part);
      };
      if (!(User->HasMain && Source->HasMain) &&
          !(HasItsOwn && areTwoPrograms(User, Source)) &&
          (is_contained(Nearest, Definer) || any_of(Declarers, IsShared)))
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
