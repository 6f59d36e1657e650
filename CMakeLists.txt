cmake_minimum_required(VERSION 3.25)
# pip names no compiler, and the sources are written for Clang.
if(SKBUILD AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-22 clang++-19 clang++ REQUIRED)
endif()

project(cuda-tidy VERSION 0.1.0 LANGUAGES C CXX)

option(CUDA_TIDY_TESTS "Build the tests" ON)
option(CUDA_TIDY_WERROR "Treat compiler warnings as errors" OFF)
option(CUDA_TIDY_DRIVER_ONLY "Build cuda-tidy alone" OFF)
option(CUDA_TIDY_STANDALONE "Link LLVM statically, and install Z3 with cuda-tidy" OFF)
set(CUDA_TIDY_LLVM "22;19" CACHE STRING "The major versions of LLVM to look for")
set(CUDA_TIDY_LINKER "" CACHE STRING "A linker for -fuse-ld")
set(CUDA_TIDY_TOOLKIT "" CACHE PATH
  "A CUDA toolkit for cuda-tidy to use when it finds no other")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/LLVM.cmake)
include(cmake/Z3.cmake)
include(cmake/CudaTidy.cmake)

add_subdirectory(lib)
add_subdirectory(tools)

include(cmake/Install.cmake)
if(CUDA_TIDY_DRIVER_ONLY)
  return()
endif()

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  set(CUDA_RUNTIME_CHECK_TESTS ${CUDA_TIDY_TESTS})
  set(CMAKE_COMPILE_WARNING_AS_ERROR ${CUDA_TIDY_WERROR})
  add_subdirectory(runtime-check)
else()
  message(STATUS "No nvcc, so cuda-runtime-check is not built")
endif()

if(CUDA_TIDY_TESTS)
  add_subdirectory(test)
endif()
