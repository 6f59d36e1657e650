// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The interface through which clangd talks to an editor. clangd ships no
/// headers, so this repeats its layout: the order of the methods matters.

#ifndef CUDA_TIDY_TOOLS_CLANGD_TRANSPORT_H
#define CUDA_TIDY_TOOLS_CLANGD_TRANSPORT_H

#include "llvm/Support/JSON.h"

namespace clang::clangd {

class Transport {
public:
  /// Each method returns whether to go on.
  class MessageHandler {
  public:
    virtual ~MessageHandler() = default;
    virtual bool onNotify(llvm::StringRef Method, llvm::json::Value Params) = 0;
    virtual bool onCall(llvm::StringRef Method, llvm::json::Value Params,
                        llvm::json::Value ID) = 0;
    virtual bool onReply(llvm::json::Value ID,
                         llvm::Expected<llvm::json::Value> Result) = 0;
  };

  virtual ~Transport() = default;
  virtual void notify(llvm::StringRef Method, llvm::json::Value Params) = 0;
  virtual void call(llvm::StringRef Method, llvm::json::Value Params,
                    llvm::json::Value ID) = 0;
  virtual void reply(llvm::json::Value ID,
                     llvm::Expected<llvm::json::Value> Result) = 0;
  virtual llvm::Error loop(MessageHandler &Handler) = 0;
};

} // namespace clang::clangd

#endif // CUDA_TIDY_TOOLS_CLANGD_TRANSPORT_H
