# The headers that the driver brings along are compiled in.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/Headers Headers/*)
set(calls "")
foreach(header IN LISTS headers)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Headers/${header})
  file(READ Headers/${header} text)
  string(APPEND calls "Add(\"${header}\", R\"header(${text})header\");\n")
endforeach()
file(CONFIGURE OUTPUT Headers.inc CONTENT "@calls@" @ONLY)

add_cuda_tidy_driver_library(CudaTidyFrontend
  Affected.cpp
  Anchors.cpp
  ArchUses.cpp
  Cache.cpp
  CachedPass.cpp
  Carryover.cpp
  Configuration.cpp
  Context.cpp
  Database.cpp
  Dialect.cpp
  Directives.cpp
  EarlyUses.cpp
  Embedded.cpp
  Extension.cpp
  Extraction.cpp
  FileReport.cpp
  Flags.cpp
  Footprint.cpp
  Hoisting.cpp
  Includes.cpp
  Inputs.cpp
  Linter.cpp
  Nvcc.cpp
  ParseAction.cpp
  Pass.cpp
  Precompiled.cpp
  Project.cpp
  PythonEnvironment.cpp
  Recovery.cpp
  Revision.cpp
  Specializations.cpp
  StandIns.cpp
  SystemIncludes.cpp
  Toolkit.cpp
  Workers.cpp
  Workspace.cpp)
target_include_directories(CudaTidyFrontend PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE Toolkit.cpp PROPERTY COMPILE_DEFINITIONS
  CUDA_TIDY_TOOLKIT="${CUDA_TIDY_TOOLKIT}"
  CUDA_TIDY_RESOURCE_DIR="${CUDA_TIDY_RESOURCE_DIR}")
target_link_libraries(CudaTidyFrontend PUBLIC
  CudaTidyChecks CudaTidyProject CudaTidyReport ${CUDA_TIDY_CLANG_LIBRARIES})
