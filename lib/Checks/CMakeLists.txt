# `cuda-tidy explain` prints the pages of the manual, so they are compiled in.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(cases "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  file(READ ${page} text)
  string(APPEND cases ".Case(\"${name}\", R\"page(${text})page\")\n")
endforeach()
file(CONFIGURE OUTPUT Pages.inc CONTENT "@cases@" @ONLY)

add_cuda_tidy_clang_library(CudaTidyChecks
  Analysis.cpp
  Angles.cpp
  BlockThreads.cpp
  Callers.cpp
  Check.cpp
  CleanRuns.cpp
  Edits.cpp
  Fingerprints.cpp
  Flow.cpp
  Geometry.cpp
  Guards.cpp
  Merge.cpp
  Options.cpp
  Order.cpp
  Vetting.cpp
  Wording.cpp
  Work.cpp
  BoundsGuard/BoundsGuard.cpp
  BoundsGuard/BoundsGuardFixes.cpp
  BoundsGuard/Guarding.cpp
  BoundsGuard/Overrun.cpp
  ByteCount/ByteCount.cpp
  ByteCount/ByteCountFixes.cpp
  ByteCount/Sizes.cpp
  DivergentBarrier/Divergence.cpp
  DivergentBarrier/DivergentBarrier.cpp
  DivergentBarrier/Masks.cpp
  GridCoverage/GridCoverage.cpp
  GridStride/GridStride.cpp
  GridStride/LoopBodies.cpp
  IndexOverflow/IndexOverflow.cpp
  IndexOverflow/LargeInputs.cpp
  IndexOverflow/NarrowOperations.cpp
  IndexOverflow/Overflows.cpp
  LaunchConfig/Excess.cpp
  LaunchConfig/LaunchConfig.cpp
  LaunchConfig/Primitives.cpp
  LaunchConfig/SharedMemory.cpp
  Lifetime/Lifetime.cpp
  LoopStride/Groups.cpp
  LoopStride/LoopStride.cpp
  LoopStride/Matrices.cpp
  MemorySpace/MemorySpace.cpp
  MemorySpace/RuntimeCalls.cpp
  MemorySpace/Spaces.cpp
  Misaligned/Misaligned.cpp
  MissingSync/MissingSync.cpp
  OutOfBounds/OutOfBounds.cpp
  OutOfBounds/Violations.cpp
  Race/BarrierIntervals.cpp
  Race/BarrierObjects.cpp
  Race/BlockStepper.cpp
  Race/Conflicts.cpp
  Race/Exceptions.cpp
  Race/OpenSizes.cpp
  Race/Pipelines.cpp
  Race/Race.cpp
  Race/Reductions.cpp
  Race/Remedies.cpp
  Race/SharedHistory.cpp
  Sinpi/Sinpi.cpp
  StreamOrder/StreamOrder.cpp
  ThreadIndex/BlockStart.cpp
  ThreadIndex/IndexHarm.cpp
  ThreadIndex/IndexShape.cpp
  ThreadIndex/ThreadIndex.cpp
  ThreadIndex/ThreadIndexFixes.cpp
  Uninitialized/BlockRun.cpp
  Uninitialized/FreshBuffers.cpp
  Uninitialized/Uninitialized.cpp
  UnsignedWrap/UnsignedUses.cpp
  UnsignedWrap/UnsignedWrap.cpp)
target_include_directories(CudaTidyChecks PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(CudaTidyChecks PUBLIC CudaTidyEvidence CudaTidyLibrary)
