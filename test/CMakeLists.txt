add_subdirectory(unit)
file(CONFIGURE OUTPUT llvm-version CONTENT "${LLVM_VERSION_MAJOR}\n")
