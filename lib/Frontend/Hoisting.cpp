// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Hoisting.h"
#include "EarlyUses.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace cudatidy {

static uint64_t hashOf(StringRef Name, bool IsMacro) {
  return llvm::xxh3_64bits(Name) + IsMacro;
}

namespace {
class Recorder : public PPCallbacks {
public:
  Recorder(Preprocessor &PP, std::string &Bytes) : PP(PP), Bytes(Bytes) {}

  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    const MacroDirective *Old = Macro->getPrevious();
    note(Name, Old && Old->isDefined() ? Old->getMacroInfo() : nullptr,
         Macro->getMacroInfo());
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &Old,
                      const MacroDirective *) override {
    note(Name, Old.getMacroInfo(), nullptr);
  }

  void EndOfMainFile() override {
    std::vector<uint64_t> Hashes;
    for (const auto &[Name, Both] : Changes)
      if (const auto [Old, New] = Both;
          Old && New ? !Old->isIdenticalTo(*New, PP, /*Syntactically=*/true)
                     : Old != New)
        Hashes.push_back(hashOf(Name, /*IsMacro=*/true));
    for (const auto &Entry : PP.getIdentifierTable())
      Hashes.push_back(hashOf(Entry.getKey(), /*IsMacro=*/false));
    llvm::sort(Hashes);
    llvm::raw_string_ostream OS(Bytes);
    llvm::support::endian::write<uint64_t>(OS, Hashes,
                                           llvm::endianness::little);
  }

private:
  void note(const Token &Name, const MacroInfo *Old, const MacroInfo *New) {
    // The main file only sets up the project's macros.
    if (!PP.getSourceManager().isWrittenInMainFile(Name.getLocation()))
      Changes.try_emplace(Name.getIdentifierInfo()->getName(), Old, New)
          .first->second.second = New;
  }

  Preprocessor &PP;
  std::string &Bytes;
  /// The definitions at the start and at the end, which may be null.
  llvm::DenseMap<StringRef, std::pair<const MacroInfo *, const MacroInfo *>>
      Changes;
};

class Verifier : public PPCallbacks {
public:
  Verifier(Preprocessor &PP, std::vector<Hoisted> Layers,
           std::function<std::optional<size_t>(StringRef)> LayerOf,
           HoistingState &State)
      : PP(PP), Layers(std::move(Layers)), Starts(this->Layers.size()),
        LayerOf(std::move(LayerOf)), State(State) {
    State.IsAhead = !Starts.empty();
  }

  void InclusionDirective(SourceLocation At, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    bool IsForeseen = false;
    for (size_t I = 0; File && I < Layers.size(); ++I)
      if (std::erase(Layers[I].Paths, File->getName()) > 0 ||
          std::erase(Layers[I].Passed, File->getName()) > 0) {
        IsForeseen = true;
        if (Starts[I].isInvalid())
          Starts[I] = At;
        State.IsAhead = llvm::is_contained(Starts, SourceLocation());
        for (const auto &[Name, Definition] : Layers[I].Assumed)
          if (definitionOf(PP, *PP.getIdentifierInfo(Name)) != Definition)
            spoilIf([&](size_t Each) { return Each == I; });
      }
    // A header that was not foreseen belongs before those that remain.
    if (File && !IsForeseen && SrcMgr::isSystem(Kind) && isInProject(At) &&
        !LayerOf(File->getName()))
      spoilTheRest();
  }

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    changes(Name);
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    changes(Name);
  }
  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    uses(Name);
  }
  void Defined(const Token &Name, const MacroDefinition &,
               SourceRange) override {
    uses(Name);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &) override {
    uses(Name);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    uses(Name);
  }

  void spoilTheRest() {
    spoilIf([&](size_t I) { return !Layers[I].Paths.empty(); });
  }

  void checkDeclarations(ASTContext &AST) {
    if (Starts.empty() || State.Spoiled)
      return;
    const SourceManager &Sources = PP.getSourceManager();
    const BeforeThanCompare<SourceLocation> IsBefore(PP.getSourceManager());
    llvm::DenseMap<FileID, size_t> Homes;
    llvm::BitVector IsUsedEarly(Layers.size());
    forEachEarlyUse(
        AST, *llvm::max_element(Starts, IsBefore),
        [&](SourceLocation Use, const Decl *D) {
          const SourceLocation Place =
              Sources.getExpansionLoc(D->getLocation());
          const auto [Home, IsNew] =
              Homes.try_emplace(Sources.getFileID(Place));
          if (IsNew)
            Home->second = LayerOf(Sources.getFilename(Place)).value_or(0);
          if (Home->second > 0 && IsBefore(Use, Starts[Home->second - 1]))
            IsUsedEarly.set(Home->second - 1);
        });
    spoilIf([&](size_t I) { return IsUsedEarly[I]; });
  }

private:
  bool isInProject(SourceLocation At) const {
    const SourceManager &Sources = PP.getSourceManager();
    return !Sources.isInSystemHeader(At) &&
           Sources.getFileID(At) != PP.getPredefinesFileID();
  }

  void changes(const Token &Name) {
    const StringRef Macro = Name.getIdentifierInfo()->getName();
    if (isInProject(Name.getLocation()))
      spoilIf([&](size_t I) {
        return !Layers[I].Paths.empty() && Layers[I].Words.mentions(Macro) &&
               !Layers[I].Assumed.contains(Macro.str());
      });
  }

  void uses(const Token &Name) {
    spoilIf([&](size_t I) {
      return Starts[I].isInvalid() &&
             !Layers[I].Assumed.contains(
                 Name.getIdentifierInfo()->getName().str()) &&
             Layers[I].Words.changes(Name.getIdentifierInfo()->getName());
    });
  }

  void spoilIf(llvm::function_ref<bool(size_t)> Test) {
    for (size_t I = 0; I < Layers.size() && !State.Spoiled; ++I)
      if (Test(I)) {
        State.Spoiled = I;
        // Any fatal error cuts the parse short. It is never shown.
        PP.getDiagnostics().Report(diag::fatal_too_many_errors);
      }
  }

  Preprocessor &PP;
  /// Each keeps the paths that are yet to be included.
  std::vector<Hoisted> Layers;
  /// Where each belongs, once the parse has got there.
  std::vector<SourceLocation> Starts;
  std::function<std::optional<size_t>(StringRef)> LayerOf;
  HoistingState &State;
};

/// The preprocessor announces its own end only after the analysis.
struct Finisher : ASTConsumer {
  explicit Finisher(Verifier &Watching) : Watching(Watching) {}
  void HandleTranslationUnit(ASTContext &AST) override {
    Watching.spoilTheRest();
    Watching.checkDeclarations(AST);
  }

  Verifier &Watching;
};
} // namespace

std::string definitionOf(const Preprocessor &PP, const IdentifierInfo &Name) {
  const MacroInfo *Macro = PP.getMacroInfo(&Name);
  if (!Macro)
    return "";
  const SourceManager &Sources = PP.getSourceManager();
  return Lexer::getSourceText(
             CharSourceRange::getTokenRange(Macro->getDefinitionLoc(),
                                            Macro->getDefinitionEndLoc()),
             Sources, PP.getLangOpts())
      .str();
}

Vocabulary::Vocabulary(StringRef Bytes)
    : Hashes(reinterpret_cast<const llvm::support::ulittle64_t *>(Bytes.data()),
             Bytes.size() / sizeof(uint64_t)) {}

void Vocabulary::record(Preprocessor &PP, std::string &Bytes) {
  PP.addPPCallbacks(std::make_unique<Recorder>(PP, Bytes));
}

bool Vocabulary::mentions(StringRef Name) const {
  return llvm::binary_search(Hashes, hashOf(Name, /*IsMacro=*/false));
}

bool Vocabulary::changes(StringRef Macro) const {
  return llvm::binary_search(Hashes, hashOf(Macro, /*IsMacro=*/true));
}

std::unique_ptr<ASTConsumer>
verifyHoisting(Preprocessor &PP, std::vector<Hoisted> Layers,
               std::function<std::optional<size_t>(StringRef)> LayerOf,
               HoistingState &State) {
  auto Watching = std::make_unique<Verifier>(PP, std::move(Layers),
                                             std::move(LayerOf), State);
  auto End = std::make_unique<Finisher>(*Watching);
  PP.addPPCallbacks(std::move(Watching));
  return End;
}

} // namespace cudatidy
