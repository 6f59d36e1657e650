# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Writes to `output` a C++ source that holds the text of the probe's headers, so
# that the program needs no files beside it.
function(generate_probe_text output)
  set(folder "${PROJECT_SOURCE_DIR}/lib/Bundle")
  file(READ "${folder}/Probe.cuh" probe)
  file(READ "${folder}/ProbeLayout.h" layout)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    "${folder}/Probe.cuh" "${folder}/ProbeLayout.h")
  configure_file("${folder}/ProbeText.cpp.in" "${output}" @ONLY)
endfunction()
