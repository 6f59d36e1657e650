cmake_minimum_required(VERSION 3.18)
project(Fill CUDA)
add_library(fill src/fill.cu src/as_cuda.cpp)
set_source_files_properties(src/as_cuda.cpp PROPERTIES LANGUAGE CUDA)
target_include_directories(fill PRIVATE include)
target_include_directories(fill SYSTEM PRIVATE vendor)
target_compile_definitions(fill PRIVATE [[NAME="a, b"]])
target_compile_options(fill PRIVATE --extended-lambda -Xptxas=-v
                       -Xcompiler=-fopenmp,-fno-gnu-unique)
set_target_properties(fill PROPERTIES CUDA_ARCHITECTURES 86 CUDA_STANDARD 17
                      CUDA_SEPARABLE_COMPILATION ON
                      POSITION_INDEPENDENT_CODE ON)
