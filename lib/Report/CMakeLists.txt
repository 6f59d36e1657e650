add_cuda_tidy_library(CudaTidyReport Diagnostic.cpp Fixes.cpp Text.cpp WriteWhole.cpp)
