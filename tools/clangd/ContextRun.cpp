// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ContextRun.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Frontend/Linter.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace cudatidy {

constexpr std::chrono::milliseconds PollInterval(20);
/// For the whole process. The worker that parses has limits of its own.
constexpr unsigned MaxSeconds = 360;
constexpr int Niceness = 10;

/// Calls \p Map with the name and the place of each field.
static bool mapFields(auto &R, auto Map) {
  return Map("file", R.File) && Map("uri", R.Uri) && Map("texts", R.Texts) &&
         Map("directory", R.Setting.Directory) &&
         Map("flags", R.Setting.Flags) &&
         Map("addedFlags", R.Setting.AddedFlags) &&
         Map("checks", R.Setting.Checks) &&
         Map("options", R.Setting.CheckOptions) && Map("root", R.Client.Root) &&
         Map("encoding", R.Client.Encoding) &&
         Map("related", R.Client.ShowsRelated);
}

static json::Value encode(json::Value Plain) { return Plain; }
static json::Value encode(const std::map<std::string, std::string> &Entries) {
  json::Object All;
  for (const auto &[Key, Value] : Entries)
    All[Key] = Value;
  return All;
}

static bool write(StringRef File, const json::Value &Message) {
  std::error_code Failure;
  raw_fd_ostream OS(File, Failure);
  if (Failure)
    return false;
  OS << Message;
  OS.close();
  Failure = OS.error();
  OS.clear_error();
  return !Failure;
}

static json::Value read(StringRef File) {
  const auto Text = MemoryBuffer::getFile(File);
  return Text ? expectedToOptional(json::parse((*Text)->getBuffer()))
                    .value_or(nullptr)
              : nullptr;
}

/// Returns whether the process came to a good end.
static bool await(pid_t Process, function_ref<bool()> IsWanted) {
  int Status = 0;
  pid_t Ended = 0;
  while ((Ended = waitpid(Process, &Status, WNOHANG)) == 0) {
    if (!IsWanted())
      kill(Process, SIGKILL);
    std::this_thread::sleep_for(PollInterval);
  }
  return Ended == Process && Status == 0;
}

ContextResult runInContext(const ContextRequest &Request,
                           function_ref<bool()> IsWanted) {
  json::Object Fields;
  mapFields(Request, [&](StringLiteral Name, const auto &Field) {
    return Fields.try_emplace(Name, encode(Field)).second;
  });
  SmallString<128> In, Out;
  const bool HasFiles =
      !sys::fs::createTemporaryFile("cuda-tidy", "json", In) &&
      !sys::fs::createTemporaryFile("cuda-tidy", "json", Out);
  const FileRemover RemoveIn(In), RemoveOut(Out);
  if (!HasFiles || !write(In, std::move(Fields)))
    return {};
  // The server's standard input and output belong to the editor.
  const std::optional<StringRef> Streams[] = {"", "", std::nullopt};
  const std::string Self = sys::fs::getMainExecutable(nullptr, nullptr);
  const pid_t Process =
      sys::ExecuteNoWait(Self, {Self, ContextRunFlag, In, Out}, std::nullopt,
                         Streams)
          .Pid;
  if (Process == sys::ProcessInfo::InvalidPid || !await(Process, IsWanted))
    return {};

  json::Value Answer = read(Out);
  ContextResult Result;
  json::Path::Root Errors;
  if (json::ObjectMapper Map(Answer, Errors);
      !Map || !Map.map("files", Result.Files))
    return {};
  if (json::Array *Findings = Answer.getAsObject()->getArray("findings"))
    Result.Findings = std::move(*Findings);
  return Result;
}

static Expected<Linter> makeLinter(const ContextRequest &Request,
                                   bool HasBuild) {
  Expected<Toolkit> Cuda = Toolkit::find("");
  if (!Cuda)
    return Cuda.takeError();
  Linter Tool{*Cuda};
  const FileSetting &Setting = Request.Setting;
  Tool.Settings.Overrides.Checks = Setting.Checks;
  for (const auto &[Key, Value] : Setting.CheckOptions)
    Tool.Settings.Overrides.CheckOptions[Key].Value = Value;
  // With no build, as with compile_flags.txt, all files have the same flags.
  if (!HasBuild)
    Tool.Flags = Setting.Flags;
  append_range(Tool.Flags, Setting.AddedFlags);
  if (const std::string Folder = Cache::defaultFolder(); !Folder.empty())
    Tool.Store.emplace(Folder, uint64_t{Cache::DefaultMegabytes} << 20U);
  for (const auto &[File, Text] : Request.Texts)
    if (const auto Saved = MemoryBuffer::getFile(File);
        !Saved || (*Saved)->getBuffer() != Text)
      Tool.Replaced[realPath(File)] = Text;
  return Tool;
}

static Expected<json::Object> answer(const ContextRequest &Request) {
  const bool HasBuild = !Database::find(Request.File).empty();
  Expected<Linter> Tool = makeLinter(Request, HasBuild);
  if (!Tool)
    return Tool.takeError();
  ParseFlags Common, Own;
  if (Error Failure =
          joinErrors(translateFlags(Tool->Flags, ".").moveInto(Common),
                     translateFlags(Request.Setting.Flags, ".").moveInto(Own)))
    return Failure;
  const std::string File = realPath(Request.File);
  Project::Setting Chosen{.Searches = true,
                          .GivesContext = true,
                          .CommonFlags = Common.Flags,
                          .IsExcluded = [](StringRef) { return false; }};
  if (const std::string &Root = Request.Client.Root;
      !Root.empty() && StringRef(File).starts_with(realPath(Root) + "/"))
    Chosen.Folders = {Root};
  Expected<Job> Planned = Project(Chosen).jobFor(Request.File);
  if (!Planned)
    return Planned.takeError();
  // Of the ways in which it is built, the editor shows one.
  if (HasBuild)
    Planned->Builds = {Own};
  if (!enablesAnyCheck(Tool->Settings.Overrides))
    return json::Object{{"files", json::Array()}};

  FileReport Report = std::move(Tool->lint(*Planned, 1).front());
  json::Array Files;
  for (const std::string &Read : Report.Files)
    Files.push_back(asUnicode(realPath(Read)));
  json::Object Result{{"files", std::move(Files)}};
  sortAndMerge(Report.Diagnostics);
  // clangd shows the errors itself.
  erase_if(Report.Diagnostics, std::not_fn(&Diagnostic::isFinding));
  if (!Report.Failed || !Report.Diagnostics.empty())
    Result["findings"] = toProtocol(Report.Diagnostics, File, Request.Uri,
                                    Tool->Replaced, Request.Client);
  return Result;
}

int answerContextRequest(StringRef RequestFile, StringRef ResultFile) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  alarm(MaxSeconds);
  setpriority(PRIO_PROCESS, 0, Niceness);
  const json::Value Fields = read(RequestFile);
  json::Path::Root Errors;
  json::ObjectMapper Map(Fields, Errors);
  ContextRequest Request;
  if (!Map || !mapFields(Request, [&](StringLiteral Name, auto &Field) {
        return Map.map(Name, Field);
      }))
    return EXIT_FAILURE;
  const std::string Output = realPath(ResultFile);
  // The flags that .clangd adds may hold relative paths.
  std::ignore = sys::fs::set_current_path(Request.Setting.Directory);
  Expected<json::Object> Result = answer(Request);
  if (!Result) {
    logAllUnhandledErrors(Result.takeError(), errs(), "cuda-tidy: ");
    return EXIT_FAILURE;
  }
  return write(Output, std::move(*Result)) ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace cudatidy
