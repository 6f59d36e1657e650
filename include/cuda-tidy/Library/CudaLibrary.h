// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the functions of CUDA, C++ and PyTorch do, and those that a project
/// declares.

#ifndef CUDA_TIDY_LIBRARY_CUDALIBRARY_H
#define CUDA_TIDY_LIBRARY_CUDALIBRARY_H

#include "cuda-tidy/Executor/LibraryModel.h"
#include "cuda-tidy/Library/Declarations.h"

namespace cudatidy {

struct Row;

class CudaLibrary : public LibraryModel {
public:
  explicit CudaLibrary(Declarations Declared = {})
      : Declared(std::move(Declared)) {}

  std::optional<Value> call(Effects &Run, const Call &C) override;
  std::string assemble(Effects &Run, Assembly &Code) override;
  CallTraits traitsOf(const clang::FunctionDecl *Function) override;
  bool launchesKernel(const clang::FunctionDecl *Function) const override;
  bool
  allocatesDeviceMemory(const clang::FunctionDecl *Function) const override;
  bool setsKernelAttribute(const clang::FunctionDecl *Function) const override;

private:
  Declarations Declared;
  llvm::DenseMap<const clang::FunctionDecl *, llvm::SmallVector<const Row *, 2>>
      Rows;
  llvm::DenseMap<const clang::FunctionDecl *, CallTraits> Traits;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIBRARY_CUDALIBRARY_H
