// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Precompiled.h"
#include "Extension.h"
#include "Hoisting.h"
#include "cuda-tidy/Frontend/Bodies.h"
#include "cuda-tidy/Frontend/Directives.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"

using namespace clang;

namespace cudatidy {

static std::string sourceOf(size_t Layer) {
  return "/cuda-tidy/layers/" + llvm::utostr(Layer) + ".cu";
}
static std::string outputOf(size_t Layer) { return sourceOf(Layer) + ".pch"; }

/// Each costs time in every parse.
constexpr size_t MaxLayers = 12;

// A payload is the header, its vocabulary, and the size of the header.
StringRef Precompiled::Layer::header() const {
  return Stored->Payload.take_front(llvm::support::endian::read64le(
      Stored->Payload.take_back(sizeof(uint64_t)).data()));
}
StringRef Precompiled::Layer::vocabulary() const {
  return Stored->Payload.drop_back(sizeof(uint64_t))
      .drop_front(header().size());
}

Macros Precompiled::Layer::lacks(StringRef Words) const {
  Macros Lacking;
  for (const auto &Macro : Before)
    if (!Assumed.contains(Macro.first) &&
        Vocabulary(Words).mentions(Macro.first))
      Lacking.insert(Macro);
  return Lacking;
}

namespace {
/// Drops the lists that only serve diagnostics about the headers themselves.
/// Each parse would load every function on them.
struct ListTrimmer : SemaConsumer {
  void InitializeSema(Sema &S) override { Semantics = &S; }
  void HandleTranslationUnit(ASTContext &) override {
    Semantics->UnusedFileScopedDecls = {};
#if LLVM_VERSION_MAJOR >= 22
    Semantics->DeclsToCheckForDeferredDiags.clear();
#endif
  }
  Sema *Semantics = nullptr;
};

/// Once the headers mention a macro of the project that they were not given,
/// they must be built again, so this ends the parse.
struct Abandoner : ASTConsumer {
  Abandoner(Preprocessor &PP, const Macros &Withheld)
      : PP(PP), Withheld(Withheld) {}

  bool HandleTopLevelDecl(DeclGroupRef) override {
    const IdentifierTable &Words = PP.getIdentifierTable();
    return llvm::none_of(
        llvm::make_first_range(Withheld),
        [&](StringRef Macro) { return Words.find(Macro) != Words.end(); });
  }

  Preprocessor &PP;
  const Macros &Withheld;
};
} // namespace

class Precompiled::BuildAction : public ASTFrontendAction {
public:
  struct Product {
    std::shared_ptr<PCHBuffer> Header = std::make_shared<PCHBuffer>();
    std::string Words;
    std::set<std::string> ProjectFiles;
  };

  BuildAction(const Precompiled &Below, const Layer &Next,
              std::vector<std::string> AssertionMacros, Product &Made)
      : Below(Below), Next(Next), AssertionMacros(std::move(AssertionMacros)),
        Made(Made) {}

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getDiagnosticOpts().ShowCarets = false;

    Compiler.getLangOpts().CompilingPCH = true;
    Compiler.getLangOpts().PCHInstantiateTemplates = !Below.HasThirdParty;

    std::vector<std::string> &Includes =
        Compiler.getPreprocessorOpts().Includes;
    Includes.erase(endOfOurs(Includes), Includes.end());
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    Below.applyTo(Compiler);
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    watchIncludes(PP, Made.ProjectFiles);
    if (!Below.empty())
      Vocabulary::record(PP, Made.Words);
    shieldRuntimeHeaders(PP);
    replaceAssertionMacros(PP, AssertionMacros);
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<BodySkipper>());
    // The second build runs to its end, and so finds all the other macros.
    if (Next.Assumed.empty())
      Consumers.push_back(std::make_unique<Abandoner>(PP, Next.Before));
    Consumers.push_back(std::make_unique<ListTrimmer>());
    Consumers.push_back(std::make_unique<PCHGenerator>(
        PP, Compiler.getModuleCache(), outputOf(Below.Layers.size()), "",
        Made.Header,
#if LLVM_VERSION_MAJOR >= 22
        Compiler.getCodeGenOpts(),
#endif
        ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

private:
  const Precompiled &Below;
  const Layer &Next;
  std::vector<std::string> AssertionMacros;
  Product &Made;
};

void Precompiled::build(const Pass &P, const Cache::Key &Name, StringRef Target,
                        const Layer &Next) const {
  const std::string File = sourceOf(Layers.size());
  Footprint Needs;
  const auto InMemory =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  InMemory->addFile(File, 0, llvm::MemoryBuffer::getMemBuffer(Next.Text));
  const auto Disk = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
      Needs.recorder(/*Stamps=*/true));
  Disk->pushOverlay(InMemory);
  const auto Files = files(Disk);
  BuildAction::Product Made;
  DiagnosticConsumer Counter;
  tooling::ToolInvocation Invocation(
      P.command(File, Target),
      std::make_unique<BuildAction>(*this, Next, P.assertionMacros(), Made),
      Files.get());
  Invocation.setDiagnosticConsumer(&Counter);
  // An empty entry saves the next run from trying.
  std::string Payload;
  if (Invocation.run() && Counter.getNumErrors() == 0 &&
      Made.ProjectFiles.empty()) {
    // If it must be built again with some macros, its words alone are kept.
    const StringRef Header(
        Made.Header->Data.data(),
        Next.lacks(Made.Words).empty() ? Made.Header->Data.size() : 0);
    llvm::raw_string_ostream OS(Payload);
    llvm::support::endian::write<uint64_t>(
        OS << Header << Made.Words, Header.size(), llvm::endianness::little);
  }
  P.Tool.Store->store(Name, Payload, Needs);
}

std::optional<size_t> Precompiled::layerOf(StringRef Path) const {
  for (const auto [Index, Each] : llvm::enumerate(Layers))
    if (Each.Stored->Needs.hasRead(Path))
      return Index;
  return std::nullopt;
}

bool Precompiled::fetch(const Pass &P, StringRef Target, Layer &Next,
                        bool MayBuild) const {
  Cache::Key Name = P.command(sourceOf(Layers.size()), Target);
  llvm::append_range(Name, P.assertionMacros());
  Name.push_back(Next.Text);
  identify(Name);

  const Cache &Store = *P.Tool.Store;
  const auto Load = [&] {
    std::optional<Cache::Entry> Stored = Store.load(Name);
    if (!Stored)
      return false;
    Next.Stored = std::make_shared<Cache::Entry>(std::move(*Stored));
    return Next.Stored->Payload.empty() || !Next.header().empty() ||
           !Next.lacks(Next.vocabulary()).empty();
  };
  bool IsLoaded = Load();
  if (!IsLoaded && MayBuild && Store.isWritable())
    Store.exclusively(Name, [&] {
      // Another process may have built it meanwhile.
      IsLoaded = Load();
      if (!IsLoaded) {
        build(P, Name, Target, Next);
        IsLoaded = Load();
      }
    });
  return IsLoaded && !Next.Stored->Payload.empty();
}

/// The layer is shared by all files unless the project's macros configure it,
/// as in `#define THRUST_DEBUG`. Then it is built again, with those alone.
bool Precompiled::addLayer(const Pass &P, StringRef Target,
                           std::vector<SystemInclude> Includes, bool MayBuild) {
  Layer Next{.Before = Includes.empty() ? Macros() : Includes.front().Before};
  std::ranges::sort(Includes, {}, &SystemInclude::Name);
  std::string Lines;
  for (const SystemInclude &Each : Includes) {
    Lines += "#include <" + Each.Name + ">\n";
    Next.Paths.push_back(Each.Path);
    llvm::append_range(Next.Passed, Each.Passed);
    HasThirdParty |= Each.isThirdPartys();
  }
  Macros More;
  do {
    Next.Assumed.merge(More);
    Next.Text = Lines;
    for (const auto &[Name, Definition] : Next.Assumed)
      Next.Text = llvm::formatv("#define {0}\n{1}#undef {2}\n", Definition,
                                Next.Text, Name);
    if (!fetch(P, Target, Next, MayBuild))
      return false;
    More = Next.lacks(Next.vocabulary());
  } while (!More.empty());
  // The project would not get to see what it does to them.
  if (llvm::any_of(llvm::make_first_range(Next.Assumed), [&](StringRef Macro) {
        return Vocabulary(Next.vocabulary()).changes(Macro);
      }))
    return false;
  Layers.push_back(std::move(Next));
  return true;
}

/// Building takes longer than parsing, so in a large run it waits for a second
/// use. Returns how many of \p Includes some earlier file started with.
static size_t countWantedBefore(const Pass &P, StringRef Target,
                                ArrayRef<SystemInclude> Includes) {
  if (P.ExpectsEdits)
    return Includes.size();
  const auto IsNew = [&](const Cache::Key &Name) {
    const bool IsKnown = P.Tool.Store->load(Name).has_value();
    if (!IsKnown)
      P.Tool.Store->store(Name, "", {});
    return !IsKnown;
  };
  Cache::Key Name = P.command("wanted", Target);
  size_t Count = 0;
  for (const auto [Index, Each] : llvm::enumerate(Includes)) {
    Name.push_back(Each.Name);
    // A second use of PyTorch is all but certain, so its first does not wait.
    if (!IsNew(Name) ||
        (isTorchs(Each.Name) && IsNew(P.command("torch", Target))))
      Count = Index + 1;
  }
  return Count;
}

Precompiled::Precompiled(const Pass &P, StringRef Target,
                         IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) {
  // These would come before the first layer.
  if (llvm::any_of(P.Build.Flags,
                   [](StringRef Flag) {
                     return Flag.starts_with("-imacros") ||
                            Flag.starts_with("-include-pch") ||
                            Flag.starts_with("-Xclang");
                   }) ||
      !addLayer(P, Target, {}, /*MayBuild=*/true))
    return;
  std::vector<SystemInclude> All =
      predictSystemIncludes(P, Target, std::move(Disk));
  llvm::erase_if(All, [&](const SystemInclude &Each) {
    return layerOf(Each.Path).has_value();
  });
  const size_t Wanted = countWantedBefore(P, Target, All);
  for (size_t Next = 0; Next < All.size() && Layers.size() < MaxLayers;) {
    std::vector<SystemInclude> Group;
    const SystemInclude &First = All[Next];
    do {
      if (!layerOf(All[Next].Path))
        Group.push_back(All[Next]);
      ++Next;
    } while (Next < All.size() && First.isStandard() &&
             All[Next].isStandard() && All[Next].Block == First.Block);
    if (!Group.empty() && !addLayer(P, Target, Group, Next <= Wanted))
      return;
  }
}

std::unique_ptr<ASTConsumer> Precompiled::verify(Preprocessor &PP) const {
  std::vector<Hoisted> All;
  for (const Layer &Each : llvm::drop_begin(Layers, !empty()))
    All.push_back(
        {Each.Paths, Each.Passed, Vocabulary(Each.vocabulary()), Each.Assumed});
  return verifyHoisting(
      PP, std::move(All), [this](StringRef Path) { return layerOf(Path); },
      State);
}

Precompiled Precompiled::fewer() const {
  Precompiled Rest;
  if (State.Spoiled)
    llvm::append_range(Rest.Layers,
                       ArrayRef(Layers).take_front(*State.Spoiled + 1));
  return Rest;
}

void Precompiled::identify(Cache::Key &Name) const {
  for (const Layer &Each : Layers)
    Name.push_back(llvm::utostr(Each.Stored->Checksum));
}

void Precompiled::addNeedsTo(Footprint &All) const {
  for (const Layer &Each : Layers)
    All.add(Each.Stored->Needs);
}

IntrusiveRefCntPtr<FileManager>
Precompiled::files(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) const {
  const auto InMemory =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  for (const auto [Index, Each] : llvm::enumerate(Layers)) {
    InMemory->addFile(sourceOf(Index), 0,
                      llvm::MemoryBuffer::getMemBuffer(Each.Text));
    InMemory->addFile(
        outputOf(Index), 0,
        llvm::MemoryBuffer::getMemBuffer(Each.header(), "",
                                         /*RequiresNullTerminator=*/false));
  }
  const auto All = Toolkit::withBundledHeaders(std::move(Disk));
  All->pushOverlay(InMemory);
  return llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), All);
}

void Precompiled::applyTo(CompilerInstance &Compiler) const {
  if (empty())
    return;
  PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Options.ImplicitPCHInclude = outputOf(Layers.size() - 1);
  // The cache has compared contents, where Clang would compare times.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  Options.Macros.clear();
  Options.Includes.erase(Options.Includes.begin(), endOfOurs(Options.Includes));
}

} // namespace cudatidy
