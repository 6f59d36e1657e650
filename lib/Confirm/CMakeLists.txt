add_cuda_tidy_driver_library(CudaTidyConfirm
  Bundle.cpp
  Control.cpp
  Linking.cpp
  Probes.cpp
  Replay.cpp
  Sites.cpp
  Waits.cpp)
target_link_libraries(CudaTidyConfirm PUBLIC CudaTidyChecks CudaTidyReport)
