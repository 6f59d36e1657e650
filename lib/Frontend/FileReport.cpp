// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/FileReport.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using clang::tooling::Replacement;

namespace cudatidy {

std::string displayPath(StringRef File) {
  SmallString<256> Path, Here;
  // Text from standard input need not be that of a file on the disk.
  if (sys::fs::real_path(File, Path))
    sys::path::remove_dots(Path = File, /*remove_dot_dot=*/true);
  if (sys::fs::real_path(".", Here))
    return File.str();
  Here += "/";
  sys::path::replace_path_prefix(Path, Here, "");
  return Path.str().str();
}

FileReport FileReport::failure(StringRef Kind, std::string Why) {
  return {.Diagnostics = {{Kind.str(), true, {.Text = std::move(Why)}, {}}},
          .Failed = true};
}

void FileReport::append(FileReport Other) {
  std::ranges::move(Other.Diagnostics, std::back_inserter(Diagnostics));
  std::ranges::move(Other.Kernels, std::back_inserter(Kernels));
  std::ranges::move(Other.Files, std::back_inserter(Files));
  std::ranges::move(Other.Suppressed, std::back_inserter(Suppressed));
  std::ranges::move(Other.Lost, std::back_inserter(Lost));
  std::ranges::move(Other.Skipped, std::back_inserter(Skipped));
  Queries.Queries += Other.Queries.Queries;
  Queries.ReachedZ3 += Other.Queries.ReachedZ3;
  Queries.Undecided += Other.Queries.Undecided;
  CachedResults += Other.CachedResults;
  CachedHeaders += Other.CachedHeaders;
  AnalysisMilliseconds += Other.AnalysisMilliseconds;
  Failed |= Other.Failed;
  UsedBuiltInHeaders |= Other.UsedBuiltInHeaders;
}

void FileReport::hide(function_ref<bool(StringRef)> Hides) {
  erase_if(Diagnostics, [&](const Diagnostic &D) {
    return D.isFinding() && Hides(D.Main.File);
  });
  erase_if(Kernels, [&](const KernelReport &K) { return Hides(K.File); });
}

static auto fields(CellPlace &P) {
  return std::tie(P.Cell, P.Line, P.Column, P.LineText);
}
static auto fields(Message &M) {
  return std::tie(M.File, M.Offset, M.Text, M.Edits, M.InCell);
}
static auto fields(Anchor &A) { return std::tie(A.File, A.Function, A.Code); }
static auto fields(Grounds &G) {
  return std::tie(G.Level, G.Rule, G.Assumptions, G.Remedy);
}
static auto fields(SuppressionCount &S) {
  return std::tie(S.Check, S.Reason, S.Count);
}
static auto fields(LostContext &L) { return std::tie(L.File, L.Reason); }
static auto fields(std::pair<ContextQuery, std::string> &Asked) {
  auto &[Query, Answer] = Asked;
  return std::tie(Query.Wanted, Query.Name, Query.From, Query.Header, Answer);
}
static auto fields(Diagnostic &D) {
  return std::tie(D.Check, D.IsError, D.Main, D.Notes, D.Function, D.Code,
                  D.StandsFor, D.Why, D.Extracted);
}
static auto fields(KernelReport &K) {
  return std::tie(K.File, K.Place, K.Name, K.Analysed, K.HasLaunch, K.HasSizes,
                  K.Reasons);
}
static auto fields(FileReport &R) {
  return std::tie(R.Diagnostics, R.Kernels, R.Files, R.Suppressed, R.Lost,
                  R.Skipped, R.Queries.Queries, R.Queries.ReachedZ3,
                  R.Queries.Undecided, R.Failed, R.UsedBuiltInHeaders,
                  R.CachedResults, R.CachedHeaders, R.AnalysisMilliseconds);
}
static auto fields(PassResult &R) {
  return std::tie(R.Report, R.ReadsArch, R.HostDiffers, R.HostDepends, R.Asked);
}

/// Passes each number and string in \p X through \p Channel, in either
/// direction. JSON would not do: source text and paths need not be UTF-8.
template <typename T> static void transfer(auto &Channel, T &X) {
  if constexpr (std::is_scalar_v<T>) {
    X = static_cast<T>(Channel(static_cast<uint64_t>(X)));
  } else if constexpr (std::is_same_v<T, Replacement>) {
    std::tuple Parts(X.getFilePath().str(), X.getOffset(), X.getLength(),
                     X.getReplacementText().str());
    std::apply([&](auto &...Each) { (transfer(Channel, Each), ...); }, Parts);
    X = std::make_from_tuple<Replacement>(Parts);
  } else if constexpr (std::ranges::range<T>) {
    X.resize(Channel(X.size()));
    for (auto &Each : X)
      transfer(Channel, Each);
  } else {
    std::apply([&](auto &...Each) { (transfer(Channel, Each), ...); },
               fields(X));
  }
}

std::string PassResult::encode() const {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  const auto Write = [&](uint64_t Number) {
    encodeULEB128(Number, OS);
    return Number;
  };
  PassResult Copy = *this;
  transfer(Write, Copy);
  return Bytes;
}

std::optional<PassResult> PassResult::decode(StringRef Bytes) {
  const DataExtractor Data(Bytes, /*IsLittleEndian=*/true, 0);
  DataExtractor::Cursor Next(0);
  const auto Read = [&](uint64_t) { return Data.getULEB128(Next); };
  PassResult Result;
  transfer(Read, Result);
  if (errorToBool(Next.takeError()))
    return std::nullopt;
  return Result;
}

} // namespace cudatidy
