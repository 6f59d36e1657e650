# Finds Clang, and sets CUDA_TIDY_CLANG_LIBRARIES to what the driver links.
foreach(major IN LISTS CUDA_TIDY_LLVM)
  find_package(Clang ${major}.1 QUIET CONFIG HINTS /usr/lib/llvm-${major})
  if(Clang_FOUND)
    break()
  endif()
endforeach()
if(NOT Clang_FOUND)
  list(JOIN CUDA_TIDY_LLVM " or " wanted)
  message(FATAL_ERROR "The development files of Clang ${wanted} were not found. "
    "docs/install.md lists the packages.")
endif()
set(CUDA_TIDY_RESOURCE_DIR ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR})

if(CUDA_TIDY_STANDALONE)
  # Their own targets would bring in the shared libraries.
  file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  find_library(ZLIB_LIBRARY libz.a REQUIRED)
  find_library(ZSTD_LIBRARY libzstd.a REQUIRED)
  # A linker script is one item, which CMake can put after all of our libraries.
  list(JOIN archives "\" \"" archives)
  set(CUDA_TIDY_CLANG_LIBRARIES ${PROJECT_BINARY_DIR}/llvm.ld)
  file(CONFIGURE OUTPUT ${CUDA_TIDY_CLANG_LIBRARIES}
    CONTENT "GROUP(\"${archives}\" \"${ZLIB_LIBRARY}\" \"${ZSTD_LIBRARY}\" -ldl -lpthread -lrt)\n")
else()
  set(CUDA_TIDY_CLANG_LIBRARIES $<TARGET_FILE:clangTidy> clang-cpp LLVM)
endif()
