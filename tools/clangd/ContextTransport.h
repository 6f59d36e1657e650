// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Stands between clangd and the editor, and swaps a file's own findings for
/// those with context once they are ready.

#ifndef CUDA_TIDY_TOOLS_CLANGD_CONTEXTTRANSPORT_H
#define CUDA_TIDY_TOOLS_CLANGD_CONTEXTTRANSPORT_H

#include "OpenFiles.h"
#include "Transport.h"

namespace cudatidy {

class ContextTransport : public clang::clangd::Transport,
                         clang::clangd::Transport::MessageHandler {
public:
  explicit ContextTransport(std::unique_ptr<Transport> Wire);

  OpenFiles &files() { return Files; }

  void notify(llvm::StringRef Method, llvm::json::Value Params) override;
  void call(llvm::StringRef Method, llvm::json::Value Params,
            llvm::json::Value ID) override;
  void reply(llvm::json::Value ID,
             llvm::Expected<llvm::json::Value> Result) override;
  llvm::Error loop(MessageHandler &Handler) override;

private:
  bool onNotify(llvm::StringRef Method, llvm::json::Value Params) override;
  bool onCall(llvm::StringRef Method, llvm::json::Value Params,
              llvm::json::Value ID) override;
  bool onReply(llvm::json::Value ID,
               llvm::Expected<llvm::json::Value> Result) override;

  llvm::json::Array fixesAskedFor(const llvm::json::Value &Params);
  /// Needs Writing to be held.
  void publish(llvm::StringRef File);

  const std::unique_ptr<Transport> Wire;
  MessageHandler *Server = nullptr;
  /// Guards what is sent, and Published.
  std::mutex Writing;
  /// What clangd last said about each open file.
  llvm::StringMap<llvm::json::Object> Published;
  /// The thread that reads must not wait for Writing, as the editor may be
  /// waiting for it to read.
  std::mutex FixesLock;
  /// What to add to the replies that clangd still owes, by the request's ID.
  std::map<std::string, llvm::json::Array> Fixes;
  /// It is last, so that its thread ends before the rest goes.
  OpenFiles Files;
};

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CLANGD_CONTEXTTRANSPORT_H
