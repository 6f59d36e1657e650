// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ContextTransport.h"
#include "cuda-tidy/Frontend/Toolkit.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace llvm;

namespace cudatidy {

constexpr StringLiteral PublishDiagnostics = "textDocument/publishDiagnostics";

/// The member at the end of \p Path, or null.
static json::Value member(const json::Value &Root, ArrayRef<StringRef> Path) {
  const json::Value *At = &Root;
  for (const StringRef Key : Path) {
    const json::Object *Object = At->getAsObject();
    At = Object ? Object->get(Key) : nullptr;
    if (!At)
      return nullptr;
  }
  return *At;
}

static std::string text(const json::Value &Root, ArrayRef<StringRef> Path) {
  return member(Root, Path).getAsString().value_or("").str();
}

static json::Array list(const json::Value &Root, ArrayRef<StringRef> Path) {
  json::Value Found = member(Root, Path);
  return Found.getAsArray() ? std::move(*Found.getAsArray()) : json::Array();
}

/// As clangd spells it.
static std::string versionOf(const json::Object &Published) {
  const std::optional<int64_t> Version = Published.getInteger("version");
  return Version ? std::to_string(*Version) : "";
}

static void readEditor(const json::Value &Params, Editor &Client) {
  const json::Value Can = member(Params, {"capabilities", "textDocument"});
  Client.Root = pathOf(text(Params, {"rootUri"}));
  Client.ShowsRelated =
      member(Can, {"publishDiagnostics", "relatedInformation"}) == true;
  Client.TakesInlineActions =
      member(Can, {"publishDiagnostics", "codeActionsInline"}) == true;
  Client.TakesActions =
      member(Can, {"codeAction", "codeActionLiteralSupport"}) != nullptr;
}

/// For an editor that shows no related information, a finding's notes follow it
/// as diagnostics with no source.
static json::Array withoutFindings(const json::Array &Diagnostics) {
  json::Array Others;
  bool IsOurs = false;
  for (const json::Value &Each : Diagnostics) {
    if (!text(Each, {"source"}).empty())
      IsOurs = StringRef(text(Each, {"code"})).starts_with("cuda-") &&
               text(Each, {"source"}) == "clang-tidy";
    if (!IsOurs)
      Others.push_back(Each);
  }
  return Others;
}

/// clangd takes every check's page to be on LLVM's site.
static void linkToOurPages(json::Array &Diagnostics) {
  for (json::Value &Each : Diagnostics)
    if (const std::string Check = text(Each, {"code"});
        StringRef(Check).starts_with("cuda-"))
      (*Each.getAsObject())["codeDescription"] = json::Object{
          {"href",
           "file://" + asUriPath(installedPath("share/doc/cuda-tidy/checks/" +
                                               Check + ".md"))}};
}

ContextTransport::ContextTransport(std::unique_ptr<Transport> Wire)
    : Wire(std::move(Wire)), Files([this](StringRef File) {
        const std::scoped_lock Guard(Writing);
        publish(File);
      }) {}

void ContextTransport::publish(StringRef File) {
  json::Object Params = Published.lookup(File);
  json::Array *Diagnostics = Params.getArray("diagnostics");
  if (!Diagnostics)
    return;
  if (std::optional<json::Array> Findings =
          Files.findings(File, versionOf(Params))) {
    *Diagnostics = withoutFindings(*Diagnostics);
    for (json::Value &Each : *Findings) {
      if (!Files.editor().TakesInlineActions)
        Each.getAsObject()->erase("codeActions");
      Diagnostics->push_back(std::move(Each));
    }
  }
  linkToOurPages(*Diagnostics);
  Wire->notify(PublishDiagnostics, std::move(Params));
}

void ContextTransport::notify(StringRef Method, json::Value Params) {
  const std::scoped_lock Guard(Writing);
  const std::string Uri = text(Params, {"uri"}), File = pathOf(Uri);
  if (Method != PublishDiagnostics || File.empty())
    return Wire->notify(Method, std::move(Params));
  const json::Object &Own = Published[File] = std::move(*Params.getAsObject());
  publish(File);
  Files.diagnosed(Uri, versionOf(Own));
}

void ContextTransport::call(StringRef Method, json::Value Params,
                            json::Value ID) {
  const std::scoped_lock Guard(Writing);
  Wire->call(Method, std::move(Params), std::move(ID));
}

void ContextTransport::reply(json::Value ID, Expected<json::Value> Result) {
  std::unique_lock Taking(FixesLock);
  const auto Extra = Fixes.extract(to_string(ID));
  Taking.unlock();
  if (Result) {
    if (json::Array *Actions = Result->getAsArray(); Actions && Extra)
      Actions->insert(Actions->begin(), Extra.mapped().begin(),
                      Extra.mapped().end());
    // The reply to `initialize` has one of these, if the editor offered a
    // choice.
    for (const std::string &Encoding :
         {text(*Result, {"offsetEncoding"}),
          text(*Result, {"capabilities", "positionEncoding"})})
      if (!Encoding.empty())
        Files.setEditor([&](Editor &Client) { Client.Encoding = Encoding; });
  }
  const std::scoped_lock Guard(Writing);
  Wire->reply(std::move(ID), std::move(Result));
}

Error ContextTransport::loop(MessageHandler &Handler) {
  Server = &Handler;
  return Wire->loop(*this);
}

bool ContextTransport::onNotify(StringRef Method, json::Value Params) {
  if (Method == "textDocument/didClose")
    Files.close(pathOf(text(Params, {"textDocument", "uri"})));
  else if (Method == "textDocument/didSave" ||
           Method == "workspace/didChangeWatchedFiles")
    Files.projectChanged();
  return Server->onNotify(Method, std::move(Params));
}

/// clangd knows the fixes only of the diagnostics that it made.
json::Array ContextTransport::fixesAskedFor(const json::Value &Params) {
  json::Array Actions;
  const json::Array Kinds = list(Params, {"context", "only"});
  if (!Files.editor().TakesActions ||
      (!Kinds.empty() && !is_contained(Kinds, "quickfix")))
    return Actions;
  const json::Array Findings =
      Files.findings(pathOf(text(Params, {"textDocument", "uri"})))
          .value_or(json::Array());
  for (const json::Value &Asked : list(Params, {"context", "diagnostics"}))
    for (const json::Value &Each : Findings)
      if (member(Each, {"range"}) == member(Asked, {"range"}) &&
          text(Each, {"message"}) == text(Asked, {"message"}))
        for (json::Value &Action : list(Each, {"codeActions"}))
          Actions.push_back(std::move(Action));
  return Actions;
}

bool ContextTransport::onCall(StringRef Method, json::Value Params,
                              json::Value ID) {
  if (Method == "initialize") {
    Files.setEditor([&](Editor &Client) { readEditor(Params, Client); });
  } else if (Method == "textDocument/codeAction") {
    json::Array Actions = fixesAskedFor(Params);
    const std::scoped_lock Guard(FixesLock);
    Fixes[to_string(ID)] = std::move(Actions);
  }
  return Server->onCall(Method, std::move(Params), std::move(ID));
}

bool ContextTransport::onReply(json::Value ID, Expected<json::Value> Result) {
  return Server->onReply(std::move(ID), std::move(Result));
}

} // namespace cudatidy
