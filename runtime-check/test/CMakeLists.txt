# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# These need a GPU, and nothing beyond CMake.
function(add_gpu_test name script)
  add_test(NAME Gpu.${name} COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:cuda-runtime-check>" ${ARGN}
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set_tests_properties(Gpu.${name} PROPERTIES
    SKIP_REGULAR_EXPRESSION "error: no GPU"
    RESOURCE_LOCK gpu
    ENVIRONMENT "CUDACXX=${CMAKE_CUDA_COMPILER}")
endfunction()
add_gpu_test(Pairs CheckPairs.cmake)
add_gpu_test(Bundle CheckBundle.cmake "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle")
add_gpu_test(Bundle2 CheckBundle.cmake "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle-2")
add_gpu_test(Bundle3 CheckBundle.cmake "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle-3")
add_gpu_test(Bundle4 CheckBundle.cmake "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle-4")
add_gpu_test(Bundle5 CheckBundle.cmake "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle-5")
add_gpu_test(Bundle6 CheckBundle.cmake "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle-6"
  -DOPTIONS=--program)

if(CUDA_RUNTIME_CHECK_TESTS)
  add_library(FakeCuda SHARED FakeCuda.cpp)
  target_link_libraries(FakeCuda PRIVATE CUDA::toolkit)
  set_target_properties(FakeCuda PROPERTIES OUTPUT_NAME cuda SOVERSION 1
    CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/fake")

  find_package(GTest REQUIRED)
  add_executable(RuntimeCheckTests
    BundleTest.cpp JudgeTest.cpp ProgramTest.cpp SupportTest.cpp)
  target_link_libraries(RuntimeCheckTests PRIVATE
    CudaRuntimeCheck GTest::gtest_main)
  target_compile_definitions(RuntimeCheckTests PRIVATE
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
  add_test(NAME RuntimeCheckTests COMMAND RuntimeCheckTests)
  set_tests_properties(RuntimeCheckTests PROPERTIES
    ENVIRONMENT "CUDACXX=${CMAKE_CUDA_COMPILER}")
endif()
