add_cuda_tidy_clang_library(CudaTidyFrontend
  Configuration.cpp
  Inputs.cpp
  Linter.cpp
  Toolkit.cpp)
set_property(SOURCE Toolkit.cpp PROPERTY COMPILE_DEFINITIONS
  CUDA_TIDY_TOOLKIT="${CUDA_TIDY_TOOLKIT}"
  CUDA_TIDY_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_link_libraries(CudaTidyFrontend PUBLIC
  CudaTidyChecks CudaTidyReport $<TARGET_FILE:clangTidy> clang-cpp LLVM)
