add_executable(cuda-tidy cuda-tidy/Confirm.cpp cuda-tidy/Main.cpp cuda-tidy/Summary.cpp)
target_compile_definitions(cuda-tidy PRIVATE CUDA_TIDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(cuda-tidy PRIVATE CudaTidyConfirm CudaTidyFrontend)

add_library(CudaTidy MODULE plugin/Plugin.cpp)
target_link_libraries(CudaTidy PRIVATE CudaTidyChecks)
