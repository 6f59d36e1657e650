add_cuda_tidy_program(cuda-tidy
  cuda-tidy/Command.cpp
  cuda-tidy/Confirm.cpp
  cuda-tidy/Lint.cpp
  cuda-tidy/Main.cpp
  cuda-tidy/Selection.cpp
  cuda-tidy/Summary.cpp
  cuda-tidy/Table.cpp)
target_compile_definitions(cuda-tidy PRIVATE CUDA_TIDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(cuda-tidy PRIVATE CudaTidyConfirm CudaTidyFrontend CudaTidyTable)
install(TARGETS cuda-tidy COMPONENT driver)

if(NOT CUDA_TIDY_DRIVER_ONLY)
  add_cuda_tidy_clang_library(CudaTidyCheck plugin/CudaCheck.cpp)
  target_link_libraries(CudaTidyCheck PUBLIC CudaTidyChecks)

  add_library(CudaTidy MODULE plugin/Plugin.cpp)
  target_link_libraries(CudaTidy PRIVATE CudaTidyCheck)
  install(TARGETS CudaTidy LIBRARY DESTINATION lib COMPONENT plugin)

  add_subdirectory(clangd)
endif()
