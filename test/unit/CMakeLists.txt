find_package(GTest REQUIRED)
add_executable(SymbolicTests PropertyTest.cpp SolverTest.cpp TermTest.cpp)
target_link_libraries(SymbolicTests PRIVATE CudaTidySymbolic LLVM GTest::gtest_main)
