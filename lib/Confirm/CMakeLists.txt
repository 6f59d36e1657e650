add_cuda_tidy_driver_library(CudaTidyConfirm
  Arguments.cpp
  Bundle.cpp
  Control.cpp
  Linking.cpp
  Oracle.cpp
  Probes.cpp
  Program.cpp
  Replay.cpp
  Sites.cpp
  UnitCopy.cpp
  Waits.cpp)
target_link_libraries(CudaTidyConfirm PUBLIC CudaTidyChecks CudaTidyReport)
