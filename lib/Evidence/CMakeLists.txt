add_cuda_tidy_clang_library(CudaTidyEvidence
  Alignment.cpp
  ConcreteRun.cpp
  Consistency.cpp
  Level.cpp
  Loads.cpp
  Minimize.cpp
  Policy.cpp
  Prover.cpp
  Realism.cpp
  Samples.cpp
  ThreadPair.cpp
  Witness.cpp)
target_link_libraries(CudaTidyEvidence PUBLIC CudaTidyExecutor)
