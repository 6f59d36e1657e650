// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Dialect.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"
#include <cstring>

using namespace llvm;

namespace cudatidy {

/// The tokens of \p Text, as views of it. A literal is one token, and comments
/// are left out.
static std::vector<StringRef> tokensOf(StringRef Text) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.CUDA = Language.LineComment = Language.RawStringLiterals = true;
  clang::Lexer Raw({}, Language, Text.begin(), Text.begin(), Text.end());
  std::vector<StringRef> Tokens;
  for (clang::Token Next;
       Raw.LexFromRawLexer(Next), Next.isNot(clang::tok::eof);)
    Tokens.emplace_back(Raw.getBufferLocation() - Next.getLength(),
                        Next.getLength());
  return Tokens;
}

bool holdsKernels(StringRef Text) {
  if (!Text.contains("__global__") && !Text.contains("<<") &&
      !Text.contains("cudaLaunch"))
    return false;
  const std::vector<StringRef> Tokens = tokensOf(Text);
  bool Found = false;
  for (const auto [Before, Token] : zip(Tokens, drop_begin(Tokens))) {
    // Portable code includes the runtime of either.
    if ((Token == "hip_runtime" || Token.ends_with("hip_runtime.h\"")) &&
        !Text.contains("cuda_runtime"))
      return false;
    // Code for the CPU may define the keyword away, or ask if it is defined.
    Found |=
        Token == "<<<" || Token.starts_with("cudaLaunchKernel") ||
        (Token == "__global__" &&
         !is_contained({"define", "undef", "ifdef", "ifndef", "("}, Before));
  }
  return Found || (!Tokens.empty() && Tokens.front() == "__global__");
}

namespace {
/// Changes a text in place. Each method is given the tokens from one on.
class Respelling {
public:
  explicit Respelling(MutableArrayRef<char> Text) : Text(Text) {}

  void run();

private:
  void joinChevrons(ArrayRef<StringRef> Tokens);
  void mendAssembly(ArrayRef<StringRef> Tokens);
  void unshareBarrier(ArrayRef<StringRef> Tokens, StringRef Before);
  bool namesBarrier(ArrayRef<StringRef> Tokens) const;
  void write(const char *At, StringRef New) {
    copy(New, Text.begin() + (At - Text.data()));
  }

  MutableArrayRef<char> Text;
  /// The types of barriers and pipelines, and the file's aliases of them.
  StringSet<> Barriers{"barrier", "pipeline_shared_state"};
};
} // namespace

/// Whether one space parts \p First and \p Second.
static bool isSpaced(StringRef First, StringRef Second) {
  return First.end() + 1 == Second.begin() && *First.end() == ' ';
}

static ArrayRef<StringRef> statementAt(ArrayRef<StringRef> Tokens) {
  constexpr size_t MaxTokens = 2000;
  return Tokens.take_front(MaxTokens).take_until(
      [](StringRef Token) { return Token == ";"; });
}

/// Visual Studio turns `<<<` and `>>>` into `<< <` and `>> >`.
void Respelling::joinChevrons(ArrayRef<StringRef> Tokens) {
  Tokens = statementAt(Tokens);
  for (size_t I = 2; I + 1 < Tokens.size(); ++I)
    if (Tokens[I] == ">>" && Tokens[I + 1] == ">" &&
        isSpaced(Tokens[I], Tokens[I + 1])) {
      write(Tokens[I].begin(), " >>>");
      break;
    }
  write(Tokens.front().begin(), "<<< ");
}

/// A special register with one percent sign, and operands with no comma.
void Respelling::mendAssembly(ArrayRef<StringRef> Tokens) {
  Tokens = statementAt(Tokens);
  const auto *Colon =
      find_if(Tokens, [](StringRef Token) { return Token.starts_with(":"); });
  if (Colon == Tokens.end())
    return;
  const Regex Register(", %[a-z][a-z_]");
  for (const StringRef Token : ArrayRef(Tokens.begin(), Colon))
    for (SmallVector<StringRef, 1> Match;
         Token.starts_with("\"") && Register.match(Token, &Match);)
      write(Match[0].begin(), ",%");
  for (const auto *Token = Colon; Token + 1 != Tokens.end(); ++Token)
    if (*Token == ")" && Token[1].starts_with("\"") &&
        isSpaced(*Token, Token[1]))
      write(Token->end(), ",");
}

bool Respelling::namesBarrier(ArrayRef<StringRef> Tokens) const {
  Tokens = Tokens.drop_while([](StringRef Token) {
    return is_contained({"::", "cuda", "static"}, Token);
  });
  return !Tokens.empty() && Barriers.contains(Tokens.front());
}

/// Clang allows no constructor in shared memory. To the model, these objects
/// are opaque wherever they live.
void Respelling::unshareBarrier(ArrayRef<StringRef> Tokens, StringRef Before) {
  if (!namesBarrier(Tokens.drop_front()))
    return;
  write(Tokens.front().begin(), "__unshared");
  for (const StringRef Neighbour : {Before, Tokens[1]})
    if (Neighbour == "static")
      write(Neighbour.begin(), "      ");
}

void Respelling::run() {
  const StringRef All(Text.data(), Text.size());
  const bool HasBarriers = All.contains("cuda::") || All.contains("<cuda/");
  const std::vector<StringRef> Tokens = tokensOf(All);
  StringRef Before;
  for (ArrayRef<StringRef> Rest = Tokens; Rest.size() > 3;
       Before = Rest.front(), Rest = Rest.drop_front()) {
    const StringRef Token = Rest.front();
    // `operator<< <T>` names a template.
    if (Token == "<<" && Rest[1] == "<" && isSpaced(Token, Rest[1]) &&
        Before != "operator")
      joinChevrons(Rest);
    else if (Token == "asm" || Token == "__asm__")
      mendAssembly(Rest);
    else if (Token == "__shared__" && HasBarriers)
      unshareBarrier(Rest, Before);
    else if (Token == "using" && Rest[2] == "=" &&
             namesBarrier(Rest.drop_front(3)))
      Barriers.insert(Rest[1]);
    else if (Token == "typedef" && namesBarrier(Rest.drop_front()))
      Barriers.insert(statementAt(Rest).back());
  }
}

namespace {
std::unique_ptr<MemoryBuffer> respelled(StringRef File,
                                        std::unique_ptr<MemoryBuffer> Text) {
  const StringRef Old = Text->getBuffer();
  // Every header comes by here, and StringRef's search is far slower.
  const auto Holds = [&](StringRef Part) {
    return memmem(Old.data(), Old.size(), Part.data(), Part.size());
  };
  if (!File.ends_with(".cu") && !File.ends_with(".cuh") &&
      !Holds("__global__") && !Holds("<< <"))
    return Text;
  auto New = WritableMemoryBuffer::getNewUninitMemBuffer(
      Old.size(), Text->getBufferIdentifier());
  copy(Old, New->getBufferStart());
  Respelling(New->getBuffer()).run();
  return New;
}

class RespelledFile : public vfs::File {
public:
  RespelledFile(std::unique_ptr<vfs::File> Real, std::string Path)
      : Real(std::move(Real)), Path(std::move(Path)) {}

  ErrorOr<vfs::Status> status() override { return Real->status(); }
  ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size,
                                                   bool RequiresNull,
                                                   bool IsVolatile) override {
    auto Text = Real->getBuffer(Name, Size, RequiresNull, IsVolatile);
    if (!Text)
      return Text;
    return respelled(Path, std::move(*Text));
  }

private:
  std::unique_ptr<vfs::File> Real;
  std::string Path;
};

struct Respeller : vfs::ProxyFileSystem {
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (!File)
      return File;
    return std::make_unique<RespelledFile>(std::move(*File), Path.str());
  }
};
} // namespace

std::unique_ptr<MemoryBuffer> withClangSpellings(StringRef File,
                                                 StringRef Text) {
  return respelled(File, MemoryBuffer::getMemBuffer(Text, File));
}

IntrusiveRefCntPtr<vfs::FileSystem>
withClangSpellings(IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  return makeIntrusiveRefCnt<Respeller>(std::move(Disk));
}

} // namespace cudatidy
