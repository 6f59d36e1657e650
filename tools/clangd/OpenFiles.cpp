// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "OpenFiles.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cudatidy {

/// Editors say nothing of what other programs write, such as git.
constexpr std::chrono::seconds DiskInterval(2);

static sys::TimePoint<> lastWritten(StringRef File) {
  sys::fs::file_status Status;
  return sys::fs::status(File, Status) ? sys::TimePoint<>()
                                       : Status.getLastModificationTime();
}

OpenFiles::OpenFiles(std::function<void(StringRef)> Ready)
    : Ready(std::move(Ready)), Worker([this] { work(); }) {}

OpenFiles::~OpenFiles() {
  {
    const std::scoped_lock Guard(Lock);
    Stops = true;
  }
  Wake.notify_one();
  Worker.join();
}

void OpenFiles::setEditor(function_ref<void(Editor &)> Change) {
  const std::scoped_lock Guard(Lock);
  Change(Client);
}

Editor OpenFiles::editor() {
  const std::scoped_lock Guard(Lock);
  return Client;
}

void OpenFiles::touchReadersOf(StringRef File) {
  const std::string Path = realPath(File);
  EditedMeanwhile.insert(Path);
  for (Document &Each : make_second_range(Documents))
    if (Each.Read.contains(Path))
      Each.Changed = ++Clock;
  Wake.notify_one();
}

void OpenFiles::setText(StringRef File, StringRef Text, StringRef Version) {
  const std::scoped_lock Guard(Lock);
  Document &Open = Documents[File.str()];
  Open.Versions.emplace(Version);
  if (Open.Changed && Open.Text == Text)
    return;
  Open.Text = Text;
  Open.Versions = {Version.str()};
  Open.Uri.clear();
  Open.Findings.reset();
  touchReadersOf(File);
  Open.Changed = ++Clock;
}

void OpenFiles::close(StringRef File) {
  const std::scoped_lock Guard(Lock);
  Documents.erase(File.str());
  touchReadersOf(File);
}

void OpenFiles::configure(StringRef File,
                          function_ref<void(FileSetting &)> Change) {
  const std::scoped_lock Guard(Lock);
  const auto Found = Documents.find(File);
  if (Found == Documents.end())
    return;
  Document &Open = Found->second;
  const FileSetting Before = Open.Setting;
  Change(Open.Setting);
  if (Open.Setting != Before) {
    Open.Findings.reset();
    Open.Changed = ++Clock;
  }
}

void OpenFiles::projectChanged() {
  const std::scoped_lock Guard(Lock);
  for (Document &Each : make_second_range(Documents))
    Each.Changed = ++Clock;
  Wake.notify_one();
}

void OpenFiles::diagnosed(StringRef Uri, StringRef Version) {
  const std::scoped_lock Guard(Lock);
  if (const auto Found = Documents.find(pathOf(Uri));
      Found != Documents.end() && Found->second.Versions.contains(Version)) {
    Found->second.Uri = Uri;
    Wake.notify_one();
  }
}

std::optional<json::Array> OpenFiles::findings(StringRef File,
                                               StringRef Version) {
  const std::scoped_lock Guard(Lock);
  const auto Found = Documents.find(File);
  if (Found == Documents.end() ||
      (!Version.empty() && !Found->second.Versions.contains(Version)))
    return std::nullopt;
  return Found->second.Findings;
}

/// A slow disk must not hold up the server, so the lock is let go meanwhile.
void OpenFiles::lookAtDisk(std::unique_lock<std::mutex> &Guard) {
  std::set<std::pair<std::string, sys::TimePoint<>>> Known;
  for (const Document &Each : make_second_range(Documents))
    if (Each.Checked == Each.Changed)
      Known.insert(Each.Read.begin(), Each.Read.end());
  Guard.unlock();
  std::erase_if(Known, [](const auto &Entry) {
    return lastWritten(Entry.first) == Entry.second;
  });
  Guard.lock();
  for (const std::string &File : make_first_range(Known))
    touchReadersOf(File);
}

void OpenFiles::run(const std::string &File,
                    std::unique_lock<std::mutex> &Guard) {
  const Document &Before = Documents.at(File);
  const uint64_t Started = Before.Changed;
  ContextRequest Request{File, Before.Uri, Before.Setting, Client};
  for (const auto &[Path, Each] : Documents)
    Request.Texts[Path] = Each.Text;
  EditedMeanwhile.clear();
  const auto IsCurrent = [&] {
    return !Stops && Documents.contains(File) &&
           Documents.at(File).Changed == Started;
  };

  Guard.unlock();
  const sys::TimePoint<> Start = std::chrono::system_clock::now();
  ContextResult Result = runInContext(Request, [&] {
    const std::scoped_lock Briefly(Lock);
    return IsCurrent();
  });
  std::map<std::string, sys::TimePoint<>> Read;
  for (const std::string &Path : Result.Files)
    Read[Path] = lastWritten(Path);
  Guard.lock();

  const auto ChangedMeanwhile = [&](const auto &Entry) {
    return EditedMeanwhile.contains(Entry.first) ||
           (Entry.second >= Start &&
            Entry.second <= std::chrono::system_clock::now());
  };
  if (!IsCurrent() || any_of(Read, ChangedMeanwhile))
    return;
  Document &After = Documents.at(File);
  After.Checked = Started;
  After.Read = std::move(Read);
  if (After.Findings == Result.Findings)
    return;
  After.Findings = std::move(Result.Findings);
  Guard.unlock();
  Ready(File);
  Guard.lock();
}

void OpenFiles::work() {
  std::unique_lock Guard(Lock);
  while (!Stops) {
    // The file that was edited last is the one that is being looked at. Only a
    // CUDA file is given a directory.
    std::pair<uint64_t, std::string> Next;
    for (const auto &[File, Each] : Documents)
      if (Each.Checked != Each.Changed && !Each.Uri.empty() &&
          !Each.Setting.Directory.empty())
        Next = std::max(Next, {Each.Changed, File});
    if (!Next.second.empty())
      run(Next.second, Guard);
    else if (Wake.wait_for(Guard, DiskInterval) == std::cv_status::timeout)
      lookAtDisk(Guard);
  }
}

} // namespace cudatidy
