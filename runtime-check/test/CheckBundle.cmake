# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Replays BUNDLE with PROGRAM and its OPTIONS. Each finding's "VERDICT: DETAIL"
# has to contain the text under its "expect" key, which the program ignores.

execute_process(
  COMMAND "${PROGRAM}" --bundle "${BUNDLE}" ${OPTIONS} --timeout 20 --json replay.json
  RESULT_VARIABLE status)
if(NOT status EQUAL 1)
  message(FATAL_ERROR "exit status ${status}, not 1")
endif()

file(READ "${BUNDLE}/manifest.json" manifest)
file(READ replay.json report)
string(JSON count LENGTH "${manifest}" findings)
math(EXPR last "${count} - 1")
foreach(i RANGE ${last})
  string(JSON expected GET "${manifest}" findings ${i} expect)
  string(JSON verdict GET "${report}" findings ${i} verdict)
  string(JSON detail GET "${report}" findings ${i} detail)
  string(FIND "${verdict}: ${detail}" "${expected}" position)
  if(position EQUAL -1)
    message(SEND_ERROR "expected '${expected}', got '${verdict}: ${detail}'")
  endif()
endforeach()
