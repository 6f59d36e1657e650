// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Chevrons.h"

using namespace llvm;

namespace cudatidy {

static std::string joinChevrons(std::string Text) {
  for (size_t Open = 0; (Open = Text.find("<< <", Open)) != std::string::npos;
       ++Open) {
    // `operator<< <T>` names a template.
    if (StringRef(Text).take_front(Open).rtrim().ends_with("operator"))
      continue;
    Text.replace(Open, 4, "<<< ");
    if (const size_t Close = Text.find(">> >", Open);
        Close < Text.find(';', Open))
      Text.replace(Close, 4, " >>>");
  }
  return Text;
}

namespace {
class JoinedFile : public vfs::File {
public:
  explicit JoinedFile(std::unique_ptr<vfs::File> Real)
      : Real(std::move(Real)) {}

  ErrorOr<vfs::Status> status() override { return Real->status(); }
  ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size,
                                                   bool RequiresNull,
                                                   bool IsVolatile) override {
    auto Text = Real->getBuffer(Name, Size, RequiresNull, IsVolatile);
    if (!Text)
      return Text;
    return MemoryBuffer::getMemBufferCopy(
        joinChevrons((*Text)->getBuffer().str()), Name);
  }

private:
  std::unique_ptr<vfs::File> Real;
};

struct Joiner : vfs::ProxyFileSystem {
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    const std::string Name = Path.str();
    if (!File || !(Name.ends_with(".cu") || Name.ends_with(".cuh")))
      return File;
    return std::make_unique<JoinedFile>(std::move(*File));
  }
};
} // namespace

IntrusiveRefCntPtr<vfs::FileSystem>
withJoinedChevrons(IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  return makeIntrusiveRefCnt<Joiner>(std::move(Disk));
}

} // namespace cudatidy
