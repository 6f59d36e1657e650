# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# These need a GPU, and nothing beyond CMake.
foreach(name Pairs Bundle)
  add_test(NAME Gpu.${name} COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:cuda-runtime-check>"
    "-DBUNDLE=${CMAKE_CURRENT_SOURCE_DIR}/bundle"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/Check${name}.cmake")
  set_tests_properties(Gpu.${name} PROPERTIES
    SKIP_REGULAR_EXPRESSION "error: no GPU"
    RESOURCE_LOCK gpu
    ENVIRONMENT "CUDACXX=${CMAKE_CUDA_COMPILER}")
endforeach()

if(CUDA_RUNTIME_CHECK_TESTS)
  find_package(GTest REQUIRED)
  add_executable(RuntimeCheckTests BundleTest.cpp JudgeTest.cpp SupportTest.cpp)
  target_link_libraries(RuntimeCheckTests PRIVATE
    CudaRuntimeCheck GTest::gtest_main)
  add_test(NAME RuntimeCheckTests COMMAND RuntimeCheckTests)
  set_tests_properties(RuntimeCheckTests PROPERTIES
    ENVIRONMENT "CUDACXX=${CMAKE_CUDA_COMPILER}")
endif()
