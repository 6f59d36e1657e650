add_cuda_tidy_clang_library(CudaTidyLibrary
  AccessorRows.cpp
  CallableRows.cpp
  CardRows.cpp
  ContainerRows.cpp
  CudaLibrary.cpp
  DeclaredRows.cpp
  DeviceRows.cpp
  GroupRows.cpp
  MathRows.cpp
  MemoryRows.cpp
  PointerRows.cpp
  Rows.cpp
  RuntimeRows.cpp
  StandardRows.cpp
  Tensor.cpp
  TensorRows.cpp)
target_link_libraries(CudaTidyLibrary PUBLIC CudaTidyExecutor)
