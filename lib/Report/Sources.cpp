// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/Sources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cudatidy {

std::string repositoryRoot() {
  SmallString<256> Here;
  std::ignore = sys::fs::real_path(".", Here);
  for (StringRef Folder = Here; !Folder.empty();
       Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/.git"))
      return Folder.str();
  return Here.str().str();
}

std::string under(StringRef Folder, StringRef Path) {
  SmallString<256> Full(sys::path::is_absolute(Path) ? "" : Folder);
  sys::path::append(Full, Path);
  return Full.str().str();
}

void Sources::substitute(StringRef File, StringRef Text) {
  Contents[File] = Text;
  Manager.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text, File), {});
}

SMLoc Sources::locate(StringRef File, unsigned Offset) {
  const auto [Slot, IsNew] = Contents.try_emplace(File);
  if (IsNew)
    if (auto Buffer = MemoryBuffer::getFile(File)) {
      Slot->second = (*Buffer)->getBuffer();
      Manager.AddNewSourceBuffer(std::move(*Buffer), {});
    }
  const StringRef Text = Slot->second;
  return Text.data() && Offset <= Text.size()
             ? SMLoc::getFromPointer(Text.data() + Offset)
             : SMLoc();
}

Position Sources::positionOf(StringRef File, unsigned Offset) {
  const SMLoc Where = locate(File, Offset);
  if (!Where.isValid())
    return {};
  const auto [Line, Column] = Manager.getLineAndColumn(Where);
  StringRef Before(Where.getPointer() - (Column - 1), Column - 1);
  Before.consume_front("\xEF\xBB\xBF");
  const auto StartsCharacter = [](char Byte) { return (Byte & 0xC0) != 0x80; };
  return {Line, Column,
          static_cast<unsigned>(count_if(Before, StartsCharacter)) + 1};
}

std::string Sources::inRepository(StringRef File) const {
  SmallString<256> Path;
  if (sys::fs::real_path(File, Path))
    Path = File;
  sys::path::replace_path_prefix(Path, Root + "/", "");
  return Path.str().str();
}

std::string asUriPath(StringRef Path) {
  std::string Uri;
  for (const char C : Path)
    Uri += isAlnum(C) || StringRef("/-._~").contains(C)
               ? std::string{C}
               : "%" + toHex(StringRef(&C, 1));
  return Uri;
}

std::string asUnicode(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

} // namespace cudatidy
