// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps the findings with context up to date for the files in the editor.

#ifndef CUDA_TIDY_TOOLS_CLANGD_OPENFILES_H
#define CUDA_TIDY_TOOLS_CLANGD_OPENFILES_H

#include "ContextRun.h"
#include "llvm/Support/Chrono.h"
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace cudatidy {

/// A thread of its own runs one file at a time, once clangd has shown its
/// diagnostics. A run is dropped as soon as what it started from has changed.
/// Any thread may call the methods, and none waits for a run.
class OpenFiles {
public:
  /// \p Ready is called on that thread when the findings of a file have
  /// changed.
  explicit OpenFiles(std::function<void(llvm::StringRef File)> Ready);
  ~OpenFiles();

  void setEditor(llvm::function_ref<void(Editor &)> Change);
  Editor editor();

  /// Opens \p File if it is new. \p Version is empty if the editor gives none.
  void setText(llvm::StringRef File, llvm::StringRef Text,
               llvm::StringRef Version);
  void close(llvm::StringRef File);
  /// Does nothing for a file that is not open.
  void configure(llvm::StringRef File,
                 llvm::function_ref<void(FileSetting &)> Change);
  /// Any file may have become context, so all are run again.
  void projectChanged();

  /// clangd has diagnostics for \p Version of the file at \p Uri.
  void diagnosed(llvm::StringRef Uri, llvm::StringRef Version);
  /// Those with context, if there are any for \p Version, or for the newest if
  /// that is empty.
  std::optional<llvm::json::Array> findings(llvm::StringRef File,
                                            llvm::StringRef Version = "");

private:
  struct Document {
    std::string Text;
    /// Those that have this text. clangd may diagnose only the first.
    std::set<std::string, std::less<>> Versions;
    FileSetting Setting;
    /// Empty until clangd has diagnosed this text.
    std::string Uri;
    /// The time, on Clock, of the last change that concerns it, and of the one
    /// that the last run knew.
    uint64_t Changed = 0, Checked = 0;
    std::optional<llvm::json::Array> Findings;
    /// What the last run read, and when each was last written.
    std::map<std::string, llvm::sys::TimePoint<>> Read;
  };

  void touchReadersOf(llvm::StringRef File);
  void lookAtDisk(std::unique_lock<std::mutex> &Guard);
  void run(const std::string &File, std::unique_lock<std::mutex> &Guard);
  void work();

  const std::function<void(llvm::StringRef)> Ready;
  std::mutex Lock;
  std::condition_variable Wake;
  Editor Client;
  std::map<std::string, Document, std::less<>> Documents;
  uint64_t Clock = 0;
  /// The files that were edited or closed while the current run went on.
  std::set<std::string> EditedMeanwhile;
  bool Stops = false;
  std::thread Worker;
};

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CLANGD_OPENFILES_H
