// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_LIB_SUPPORT_TEXT_H
#define CUDA_RUNTIME_CHECK_LIB_SUPPORT_TEXT_H

#include <cstdint>
#include <string>
#include <string_view>

namespace cudatidy::runtime {

/// printf into a string.
[[gnu::format(printf, 1, 2)]] std::string format(const char *Format, ...);

/// "1 thread", "2 threads".
std::string countOf(uint64_t Count, const std::string &Noun);

/// Replaces each byte that is not part of well-formed UTF-8 with U+FFFD.
std::string toValidUtf8(std::string_view Text);

/// Replaces control characters, which a terminal would obey, with `\xNN`.
std::string printable(std::string_view Text);

std::string readFile(const std::string &Path);
void writeFile(const std::string &Path, std::string_view Contents);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_SUPPORT_TEXT_H
