// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The checks as a module for `clang-tidy --load`.

#include "CudaCheck.h"

namespace cudatidy {

namespace {
/// As with the command, the checks are on until something turns them off.
class PluginModule : public CudaModule<CudaCheck> {
public:
  clang::tidy::ClangTidyOptions getModuleOptions() override {
    clang::tidy::ClangTidyOptions Options;
    Options.Checks = "cuda-*";
    return Options;
  }
};
} // namespace

static const clang::tidy::ClangTidyModuleRegistry::Add<PluginModule>
    Registration("cuda-module", "Finds index and launch bugs in CUDA code.");

} // namespace cudatidy
