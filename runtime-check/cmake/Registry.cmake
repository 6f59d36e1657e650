# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Writes to `output` the CUDA source that holds every reference/CHECK/KIND.cu,
# so that adding a pair takes one new file and nothing else.
function(generate_registry output)
  set(root "${PROJECT_SOURCE_DIR}/reference")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/*/*.cu")
  set(twins "")
  set(rows "")
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH check)
    cmake_path(GET file STEM kind)
    string(MAKE_C_IDENTIFIER "${check}_${kind}" name)
    string(APPEND twins "namespace ${name} {\n#include \"${root}/${file}\"\n}\n")
    string(APPEND rows "    {\"${check}\", \"${kind}\", "
      "guarded::faulty::${name}::measure, guarded::fixed::${name}::measure},\n")
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/lib/Reference/Registry.cu.in"
    "${output}" @ONLY)
endfunction()
