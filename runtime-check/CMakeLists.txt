# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

cmake_minimum_required(VERSION 3.25)

# The oldest architecture of CUDA 13. Its PTX serves every later card.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75)
endif()

project(CudaRuntimeCheck VERSION 0.1.0 LANGUAGES CXX CUDA)

option(CUDA_RUNTIME_CHECK_TESTS "Build the unit tests, which need GoogleTest" OFF)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/ProbeText.cmake)
include(cmake/Registry.cmake)
find_package(CUDAToolkit REQUIRED)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-fexceptions>")

generate_probe_text("${PROJECT_BINARY_DIR}/ProbeText.cpp")
generate_registry("${PROJECT_BINARY_DIR}/Registry.cu")

add_library(CudaRuntimeCheck STATIC
  lib/Bundle/Compile.cpp
  lib/Bundle/Judge.cpp
  lib/Bundle/JudgeAccesses.cpp
  lib/Bundle/JudgeBarriers.cpp
  lib/Bundle/JudgeCopies.cpp
  lib/Bundle/JudgeValues.cpp
  lib/Bundle/KernelName.cpp
  lib/Bundle/Launch.cpp
  lib/Bundle/Manifest.cpp
  lib/Bundle/Replay.cpp
  lib/Gpu/Machine.cpp
  lib/Reference/Guarded.cpp
  lib/Reference/Oracles.cpp
  lib/Reference/Pairs.cpp
  lib/Report/Formats.cpp
  lib/Report/PairReport.cpp
  lib/Report/ReplayReport.cpp
  lib/Support/Json.cpp
  lib/Support/Process.cpp
  lib/Support/Text.cpp
  "${PROJECT_BINARY_DIR}/ProbeText.cpp"
  "${PROJECT_BINARY_DIR}/Registry.cu")
# They sort millions of records under a time limit, whatever the build type.
set_source_files_properties(lib/Bundle/Judge.cpp lib/Bundle/JudgeAccesses.cpp
  lib/Bundle/JudgeBarriers.cpp lib/Bundle/JudgeValues.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
add_library(CudaRuntimeCheck::CudaRuntimeCheck ALIAS CudaRuntimeCheck)
target_compile_features(CudaRuntimeCheck PUBLIC cxx_std_17)
target_include_directories(CudaRuntimeCheck PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_include_directories(CudaRuntimeCheck SYSTEM PRIVATE
  third_party/nlohmann-json/include)
# The static runtime looks for the driver only when it is first called, so the
# program starts on a machine that has none.
target_link_libraries(CudaRuntimeCheck PUBLIC CUDA::cudart_static ${CMAKE_DL_LIBS})

add_executable(cuda-runtime-check tools/Main.cpp)
target_link_libraries(cuda-runtime-check PRIVATE CudaRuntimeCheck)
target_compile_definitions(cuda-runtime-check PRIVATE
  CUDA_RUNTIME_CHECK_VERSION="${PROJECT_VERSION}")

enable_testing()
add_subdirectory(test)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/CudaRuntimeCheck")
write_basic_package_version_file(CudaRuntimeCheckConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(TARGETS CudaRuntimeCheck cuda-runtime-check EXPORT CudaRuntimeCheckTargets)
install(EXPORT CudaRuntimeCheckTargets NAMESPACE CudaRuntimeCheck::
  DESTINATION "${package_dir}")
install(FILES cmake/CudaRuntimeCheckConfig.cmake
  "${PROJECT_BINARY_DIR}/CudaRuntimeCheckConfigVersion.cmake"
  DESTINATION "${package_dir}")
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES third_party/nlohmann-json/LICENSE.MIT RENAME LICENSE.nlohmann-json
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cuda-runtime-check")
