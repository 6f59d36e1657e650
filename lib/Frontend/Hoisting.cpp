// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Hoisting.h"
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
    if (!Macro->getPrevious())
      Hashes.push_back(
          hashOf(Name.getIdentifierInfo()->getName(), /*IsMacro=*/true));
  }

  void EndOfMainFile() override {
    for (const auto &Entry : PP.getIdentifierTable())
      Hashes.push_back(hashOf(Entry.getKey(), /*IsMacro=*/false));
    llvm::sort(Hashes);
    llvm::raw_string_ostream OS(Bytes);
    llvm::support::endian::write<uint64_t>(OS, Hashes,
                                           llvm::endianness::little);
  }

private:
  Preprocessor &PP;
  std::string &Bytes;
  std::vector<uint64_t> Hashes;
};

class Verifier : public PPCallbacks {
public:
  Verifier(Preprocessor &PP, std::vector<Hoisted> Layers,
           std::function<bool(StringRef)> IsPrecompiled,
           std::optional<size_t> &Spoiled)
      : PP(PP), Layers(std::move(Layers)), IsBegun(this->Layers.size()),
        IsPrecompiled(std::move(IsPrecompiled)), Spoiled(Spoiled) {}

  void InclusionDirective(SourceLocation At, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    bool IsForeseen = false;
    for (size_t I = 0; File && I < Layers.size(); ++I)
      if (std::erase(Layers[I].Paths, File->getName()) > 0 ||
          std::erase(Layers[I].Passed, File->getName()) > 0) {
        IsForeseen = true;
        IsBegun[I] = true;
        for (const auto &[Name, Definition] : Layers[I].Assumed)
          if (definitionOf(PP, *PP.getIdentifierInfo(Name)) != Definition)
            spoilIf([&](size_t Each) { return Each == I; });
      }
    // A header that was not foreseen belongs before those that remain.
    if (File && !IsForeseen && SrcMgr::isSystem(Kind) && isInProject(At) &&
        !IsPrecompiled(File->getName()))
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
      return !IsBegun[I] &&
             !Layers[I].Assumed.contains(
                 Name.getIdentifierInfo()->getName().str()) &&
             Layers[I].Words.defines(Name.getIdentifierInfo()->getName());
    });
  }

  void spoilIf(llvm::function_ref<bool(size_t)> Test) {
    for (size_t I = 0; I < Layers.size() && !Spoiled; ++I)
      if (Test(I)) {
        Spoiled = I;
        // Any fatal error cuts the parse short. It is never shown.
        PP.getDiagnostics().Report(diag::fatal_too_many_errors);
      }
  }

  Preprocessor &PP;
  /// Each keeps the paths that are yet to be included.
  std::vector<Hoisted> Layers;
  std::vector<bool> IsBegun;
  std::function<bool(StringRef)> IsPrecompiled;
  std::optional<size_t> &Spoiled;
};

/// The preprocessor announces its own end only after the analysis.
struct Finisher : ASTConsumer {
  explicit Finisher(Verifier &Watching) : Watching(Watching) {}
  void HandleTranslationUnit(ASTContext &) override { Watching.spoilTheRest(); }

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

bool Vocabulary::defines(StringRef Macro) const {
  return llvm::binary_search(Hashes, hashOf(Macro, /*IsMacro=*/true));
}

std::unique_ptr<ASTConsumer>
verifyHoisting(Preprocessor &PP, std::vector<Hoisted> Layers,
               std::function<bool(StringRef)> IsPrecompiled,
               std::optional<size_t> &Spoiled) {
  auto Watching = std::make_unique<Verifier>(PP, std::move(Layers),
                                             std::move(IsPrecompiled), Spoiled);
  auto End = std::make_unique<Finisher>(*Watching);
  PP.addPPCallbacks(std::move(Watching));
  return End;
}

} // namespace cudatidy
