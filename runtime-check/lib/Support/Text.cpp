// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace cudatidy::runtime {

std::string format(const char *Format, ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  std::string Text(std::vsnprintf(nullptr, 0, Format, Arguments), '\0');
  va_end(Arguments);
  va_start(Arguments, Format);
  std::vsnprintf(Text.data(), Text.size() + 1, Format, Arguments);
  va_end(Arguments);
  return Text;
}

std::string countOf(uint64_t Count, const std::string &Noun) {
  return std::to_string(Count) + " " + Noun + (Count == 1 ? "" : "s");
}

/// The length of the well-formed character that \p Text starts with, or 0.
static size_t characterLength(std::string_view Text) {
  const unsigned char Lead = Text[0];
  if (Lead < 0x80)
    return 1;
  const size_t Length = 2 + (Lead >= 0xE0) + (Lead >= 0xF0);
  if (Lead < 0xC2 || Lead > 0xF4 || Text.size() < Length)
    return 0;
  uint32_t Code = Lead & (0x7F >> Length);
  for (const unsigned char Byte : Text.substr(1, Length - 1)) {
    if ((Byte & 0xC0) != 0x80)
      return 0;
    Code = Code << 6 | (Byte & 0x3F);
  }
  constexpr uint32_t Least[] = {0x80, 0x800, 0x10000};
  const bool IsCharacter = Code <= 0x10FFFF &&
                           (Code < 0xD800 || Code > 0xDFFF) && Code != 0xFFFE &&
                           Code != 0xFFFF;
  return IsCharacter && Code >= Least[Length - 2] ? Length : 0;
}

std::string toValidUtf8(std::string_view Text) {
  std::string Valid;
  while (!Text.empty()) {
    const size_t Length = characterLength(Text);
    Valid += Length ? Text.substr(0, Length) : "\uFFFD";
    Text.remove_prefix(Length ? Length : 1);
  }
  return Valid;
}

std::string printable(std::string_view Text) {
  std::string Safe;
  for (const unsigned char Byte : toValidUtf8(Text)) {
    if (Byte < 0x20 || Byte == 0x7F)
      Safe += format("\\x%02x", Byte);
    else
      Safe += static_cast<char>(Byte);
  }
  return Safe;
}

[[noreturn]] static void failTo(const char *Verb, const std::string &Path,
                                int Cause) {
  throw Error(
      format("cannot %s '%s': %s", Verb, Path.c_str(), std::strerror(Cause)));
}

std::string readFile(const std::string &Path) {
  std::FILE *File = std::fopen(Path.c_str(), "rb");
  if (!File)
    failTo("read", Path, errno);
  std::string Contents;
  char Chunk[4096];
  while (!std::feof(File) && !std::ferror(File))
    Contents.append(Chunk, std::fread(Chunk, 1, sizeof Chunk, File));
  const int Cause = std::ferror(File) ? errno : 0;
  std::fclose(File);
  if (Cause)
    failTo("read", Path, Cause);
  return Contents;
}

void writeFile(const std::string &Path, std::string_view Contents) {
  std::FILE *File = std::fopen(Path.c_str(), "wb");
  if (!File)
    failTo("write", Path, errno);
  const bool Written =
      std::fwrite(Contents.data(), 1, Contents.size(), File) == Contents.size();
  if (std::fclose(File) != 0 || !Written)
    failTo("write", Path, errno);
}

} // namespace cudatidy::runtime
