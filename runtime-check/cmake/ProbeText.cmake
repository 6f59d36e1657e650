# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Writes to `output` a C++ source that holds the text of the other arguments,
# which are files under lib, so that the program needs no files beside it.
function(generate_probe_text output)
  set(folder "${PROJECT_SOURCE_DIR}/lib")
  set(rows "")
  foreach(file IN LISTS ARGN)
    file(READ "${folder}/${file}" text)
    string(APPEND rows "{\"${file}\", R\"text(${text})text\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")
  endforeach()
  configure_file("${folder}/Bundle/ProbeText.cpp.in" "${output}" @ONLY)
endfunction()
