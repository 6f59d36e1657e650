cmake_minimum_required(VERSION 3.20)
project(User CUDA)
find_package(CudaTidy 0.1 REQUIRED)

add_library(kernels STATIC kernels.cu)
target_compile_definitions(kernels PRIVATE THREADS=2048)
cuda_tidy_add_target(lint TARGETS kernels OPTIONS --checks=-cuda-sinpi)
