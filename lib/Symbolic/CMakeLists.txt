add_cuda_tidy_library(CudaTidySymbolic
  BatchEvaluator.cpp
  Canonical.cpp
  Cases.cpp
  Decider.cpp
  Evaluator.cpp
  Fold.cpp
  Interpreter.cpp
  Linear.cpp
  Linearizer.cpp
  Polynomial.cpp
  Ranges.cpp
  Solver.cpp
  Term.cpp
  Walk.cpp
  Z3Backend.cpp)
target_link_libraries(CudaTidySymbolic PRIVATE Z3::Z3)
target_precompile_headers(CudaTidySymbolic REUSE_FROM CudaTidyPrecompiledSupport)
