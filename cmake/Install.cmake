# What is installed beside the programs. They find it relative to themselves.
file(REAL_PATH ${CUDA_TIDY_RESOURCE_DIR}/include clang_headers)
install(DIRECTORY ${clang_headers}/ DESTINATION libexec/cuda-tidy/clang/include COMPONENT driver)
install(FILES LICENSE DESTINATION share/doc/cuda-tidy COMPONENT driver)

# The build tree has links to these, in the same places.
function(install_folder source destination pattern)
  install(DIRECTORY ${source}/ DESTINATION ${destination} COMPONENT driver
    FILES_MATCHING PATTERN ${pattern} PATTERN __pycache__ EXCLUDE)
  cmake_path(GET destination PARENT_PATH parent)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/${destination} SYMBOLIC)
endfunction()
install_folder(lib/Frontend/Python libexec/cuda-tidy/python *.py)
install_folder(docs/checks share/doc/cuda-tidy/checks *.md)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(CudaTidyConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/CudaTidyConfig.cmake ${PROJECT_BINARY_DIR}/CudaTidyConfigVersion.cmake
  DESTINATION lib/cmake/CudaTidy COMPONENT driver)

if(CUDA_TIDY_STANDALONE)
  file(REAL_PATH ${Z3_LIBRARY} z3)
  install(PROGRAMS ${z3} DESTINATION libexec/cuda-tidy COMPONENT driver)
  install(FILES /usr/share/doc/libz3-4/copyright RENAME LICENSE.z3 OPTIONAL
    DESTINATION share/doc/cuda-tidy COMPONENT driver)
  install(FILES /usr/share/doc/libzstd-dev/copyright RENAME LICENSE.zstd OPTIONAL
    DESTINATION share/doc/cuda-tidy COMPONENT driver)
  set_property(TARGET cuda-tidy PROPERTY INSTALL_RPATH "$ORIGIN/../libexec/cuda-tidy")
endif()
