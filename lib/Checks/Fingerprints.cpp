// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Fingerprints.h"
#include "cuda-tidy/Trace/Functions.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <map>

using namespace clang;

namespace cudatidy {

namespace {
class Digest {
public:
  void add(uint64_t Word) { Words.push_back(Word); }
  void add(StringRef Text) { add(llvm::xxh3_64bits(Text)); }
  /// A variable counts by when it is first met, which other runs cannot change.
  void add(Term T) { add(T ? numberOf(T.plain()) : 0); }

  std::string finish() const {
    const llvm::XXH128_hash_t Hash =
        llvm::xxh3_128bits({reinterpret_cast<const uint8_t *>(Words.data()),
                            Words.size() * sizeof(uint64_t)});
    return llvm::formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
  }

private:
  uint64_t numberOf(Term T) {
    if (const uint64_t Known = Numbers.lookup(T))
      return Known;
    for (const Term Operand : T.operands())
      add(Operand);
    add(uint64_t{T.traits()} << 32U | static_cast<unsigned>(T.op()) << 16U |
        T.type().Kind << 8U | T.type().Bits);
    if (T.is(Op::Constant))
      add(static_cast<uint64_t>(T.node()->Payload));
    return Numbers.try_emplace(T, Numbers.size() + 1).first->second;
  }

  std::vector<uint64_t> Words;
  llvm::DenseMap<Term, uint64_t> Numbers;
};

/// The text of the primary's kernels, and all the rest.
class Text {
public:
  explicit Text(const Model &M);

  void addSurroundings(Digest &Out) const;
  /// The bodies that hold any of the functions that \p Run has entered.
  void addEntered(const Trace &Run, Digest &Out) const;

private:
  const Units &Code;
  /// By where they start.
  std::map<SourceLocation, StringRef> Bodies;
};
} // namespace

Text::Text(const Model &M) : Code(M.units()) {
  // What has an effect beyond the end of the body.
  const llvm::Regex Reaching("#[[:space:]]*(define|undef|include)|"
                             "[pP]ragma.*(pack|_macro)|__COUNTER__",
                             llvm::Regex::Newline);
  for (const FunctionDecl *Kernel : M.kernels()) {
    if (!isKernel(Kernel) || !Kernel->getBody())
      continue;
    const SourceRange Range = Kernel->getBody()->getSourceRange();
    const SourceManager &Sources = Code.primary().getSourceManager();
    if (Range.getBegin().isMacroID() ||
        !Sources.isWrittenInSameFile(Range.getBegin(), Range.getEnd()))
      continue;
    const StringRef Body(Sources.getCharacterData(Range.getBegin()),
                         Sources.getFileOffset(Range.getEnd()) -
                             Sources.getFileOffset(Range.getBegin()));
    if (!Reaching.match(Body))
      Bodies[Range.getBegin()] = Body;
  }
}

void Text::addSurroundings(Digest &Out) const {
  for (const ASTContext *Unit : Code.all()) {
    const SourceManager &Sources = Unit->getSourceManager();
    for (const unsigned Index :
         llvm::seq(1U, Sources.local_sloc_entry_size())) {
      const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
      if (!Entry.isFile() || !Entry.getFile().getContentCache().OrigEntry)
        continue;
      StringRef Rest =
          Entry.getFile().getContentCache().getBufferDataIfLoaded().value_or(
              "");
      const auto Start = SourceLocation::getFromRawEncoding(Entry.getOffset());
      for (const auto &[Where, Body] :
           llvm::make_range(Bodies.lower_bound(Start),
                            Bodies.lower_bound(Start.getLocWithOffset(
                                static_cast<int>(Rest.size()))))) {
        Out.add(Rest.take_front(Body.begin() - Rest.begin()));
        Rest = Rest.drop_front(Body.end() - Rest.begin());
      }
      Out.add(Rest);
    }
  }
}

void Text::addEntered(const Trace &Run, Digest &Out) const {
  std::map<SourceLocation, StringRef> Entered;
  const auto Add = [&](const FunctionDecl *Function) {
    const Stmt *Own = Function->getBody();
    if (!Own || !Code.isPrimary(Function))
      return;
    const SourceLocation Where =
        Code.primary().getSourceManager().getExpansionLoc(Own->getBeginLoc());
    const auto After = Bodies.upper_bound(Where);
    if (After == Bodies.begin())
      return;
    if (const auto &[Start, Body] = *std::prev(After);
        Where < Start.getLocWithOffset(static_cast<int>(Body.size())))
      Entered.emplace(Start, Body);
  };
  Add(Run.Function);
  llvm::for_each(Run.Entered, Add);
  for (const StringRef Body : llvm::make_second_range(Entered))
    Out.add(Body);
}

/// With its scopes, template arguments and parameters.
static std::string fullNameOf(const FunctionDecl *Function) {
  std::string Name = Function->getType().getAsString();
  llvm::raw_string_ostream OS(Name);
  Function->getNameForDiagnostic(
      OS, Function->getASTContext().getPrintingPolicy(), /*Qualified=*/true);
  return Name;
}

static void addTerms(const DeviceRun &Run, Digest &Out) {
  Out.add(Run.Facts);
  for (const Argument &A : Run.Arguments)
    Out.add(A.Given.Number);
  for (const Access &A : Run.Accesses)
    for (const Term T : {A.When, A.Offset, A.Datum, A.Buffer->Bytes})
      Out.add(T);
  for (const Barrier &B : Run.Barriers)
    Out.add(B.When);
  for (const Use &U : Run.Uses)
    Out.add(U.Datum);
}

llvm::DenseMap<const DeviceRun *, std::string>
fingerprintsOf(const Model &M, StringRef Setting) {
  const Text Parsed(M);
  Digest Shared;
  Shared.add(Setting);
  Parsed.addSurroundings(Shared);
  const std::string Surroundings = Shared.finish();

  llvm::DenseMap<const DeviceRun *, std::string> Prints;
  for (const DeviceRun &Run : M.deviceRuns()) {
    Digest Own;
    Own.add(Surroundings);
    Own.add(fullNameOf(Run.Function));
    Own.add(uint64_t{M.hasOnlyVisibleCallers(Run.Function)});
    Own.add(uint64_t{M.isCoveredByCallers(Run)});
    Parsed.addEntered(Run, Own);
    addTerms(Run, Own);
    Prints[&Run] = Own.finish();
  }

  for (const auto [Ordinal, Host] : llvm::enumerate(M.hostRuns())) {
    Digest Siblings;
    Siblings.add(Ordinal);
    Siblings.add(fullNameOf(Host.Function));
    for (const Launch &L : Host.Launches)
      Siblings.add(Prints.lookup(L.Run));
    const std::string All = Siblings.finish();
    for (const auto [Index, L] : llvm::enumerate(Host.Launches))
      if (L.Run && L.Run->LaunchedBy == &L)
        Prints[L.Run] = All + llvm::utostr(Index);
  }
  return Prints;
}

} // namespace cudatidy
