# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

cmake_minimum_required(VERSION 3.25)

# The oldest architecture of CUDA 13, and the oldest whose copies can be
# asynchronous. The PTX of that one serves every later card.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75-real 80-virtual)
endif()

project(CudaRuntimeCheck VERSION 0.1.0 LANGUAGES CXX)

option(CUDA_RUNTIME_CHECK_TESTS "Build the unit tests, which need GoogleTest" OFF)
option(CUDA_RUNTIME_CHECK_BUNDLES_ONLY
  "Leave out the reference kernels, and so need cuda.h but no nvcc" OFF)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/ProbeText.cmake)
include(cmake/Registry.cmake)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-fexceptions>")

set(watcher
  Watcher/Allocations.cpp
  Watcher/Copies.cpp
  Watcher/Heap.cpp
  Watcher/Launches.cpp
  Watcher/Log.cpp
  Watcher/Streams.cpp)
generate_probe_text("${PROJECT_BINARY_DIR}/ProbeText.cpp"
  Bundle/Probe.cuh Bundle/ProbeDevice.cuh Bundle/ProbeLayout.h
  Watcher/Layout.h Watcher/Watcher.h ${watcher})

set(judges
  lib/Bundle/Judge.cpp
  lib/Bundle/JudgeAccesses.cpp
  lib/Bundle/JudgeBarriers.cpp
  lib/Bundle/JudgeCopies.cpp
  lib/Bundle/JudgeValues.cpp
  lib/Program/Judge.cpp
  lib/Program/JudgeLoops.cpp
  lib/Program/JudgeMemory.cpp
  lib/Program/JudgeOrder.cpp
  lib/Program/Steps.cpp)
# They go through millions of records under a time limit, whatever the build type.
set_source_files_properties(${judges} PROPERTIES COMPILE_OPTIONS -O2)
add_library(CudaRuntimeCheck STATIC
  ${judges}
  lib/Bundle/Compile.cpp
  lib/Bundle/KernelName.cpp
  lib/Bundle/Launch.cpp
  lib/Bundle/Manifest.cpp
  lib/Bundle/Nvcc.cpp
  lib/Bundle/Replay.cpp
  lib/Gpu/Machine.cpp
  lib/Program/Build.cpp
  lib/Program/Run.cpp
  lib/Report/Formats.cpp
  lib/Report/ReplayReport.cpp
  lib/Support/Json.cpp
  lib/Support/Process.cpp
  lib/Support/Text.cpp
  "${PROJECT_BINARY_DIR}/ProbeText.cpp")
add_library(CudaRuntimeCheck::CudaRuntimeCheck ALIAS CudaRuntimeCheck)
target_compile_features(CudaRuntimeCheck PUBLIC cxx_std_17)
target_include_directories(CudaRuntimeCheck PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_include_directories(CudaRuntimeCheck SYSTEM PRIVATE
  third_party/nlohmann-json/include)
target_link_libraries(CudaRuntimeCheck PUBLIC ${CMAKE_DL_LIBS})

add_executable(cuda-runtime-check tools/Main.cpp)
target_link_libraries(cuda-runtime-check PRIVATE CudaRuntimeCheck)
target_compile_definitions(cuda-runtime-check PRIVATE
  CUDA_RUNTIME_CHECK_VERSION="${PROJECT_VERSION}")

install(FILES third_party/nlohmann-json/LICENSE.MIT RENAME LICENSE.nlohmann-json
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cuda-runtime-check")

if(CUDA_RUNTIME_CHECK_BUNDLES_ONLY)
  # The last suffix is where NVIDIA's Python packages keep it.
  find_path(CUDA_DRIVER_INCLUDE_DIR cuda.h REQUIRED
    PATHS /usr/local/cuda PATH_SUFFIXES include nvidia/cu13/include)
  target_include_directories(CudaRuntimeCheck SYSTEM PRIVATE "${CUDA_DRIVER_INCLUDE_DIR}")
  target_compile_definitions(cuda-runtime-check PRIVATE CUDA_RUNTIME_CHECK_BUNDLES_ONLY)
  install(TARGETS cuda-runtime-check)
  return()
endif()

enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
generate_registry("${PROJECT_BINARY_DIR}/Registry.cu")
# The registry includes each pair inside a namespace, so the toolkit's headers
# that pairs include have to be read before it.
set(pair_headers
  cub/block/block_reduce.cuh
  cuda_pipeline_primitives.h
  thrust/execution_policy.h
  thrust/for_each.h
  thrust/iterator/counting_iterator.h)
list(TRANSFORM pair_headers PREPEND --pre-include=)
set_source_files_properties("${PROJECT_BINARY_DIR}/Registry.cu"
  PROPERTIES COMPILE_OPTIONS "${pair_headers}")
target_sources(CudaRuntimeCheck PRIVATE
  lib/Reference/Guarded.cpp
  lib/Reference/Oracles.cpp
  lib/Reference/Pairs.cpp
  lib/Report/PairReport.cpp
  "${PROJECT_BINARY_DIR}/Registry.cu")
# The static runtime looks for the driver only when it is first called, so the
# program starts on a machine that has none.
target_link_libraries(CudaRuntimeCheck PUBLIC CUDA::cudart_static)

# The watcher is compiled where it runs. This only checks that it can be.
list(TRANSFORM watcher PREPEND lib/)
add_library(CudaRuntimeCheckWatcher OBJECT ${watcher})
target_include_directories(CudaRuntimeCheckWatcher PRIVATE lib)
target_link_libraries(CudaRuntimeCheckWatcher PRIVATE CUDA::toolkit)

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
