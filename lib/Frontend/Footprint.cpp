// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Footprint.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/xxhash.h"
#include <random>
#include <sys/stat.h>

using namespace llvm;

namespace cudatidy {

constexpr char Kind = 'k', Contents = 'c', Listing = 'l';

static uint64_t kindOf(StringRef Path) {
  return static_cast<uint64_t>(sys::fs::get_file_type(Path));
}

/// Findings name a file by its real path, so that counts too.
static uint64_t contentsOf(StringRef Path) {
  // A pipe can be read only once, and never gives the same twice.
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status) || !sys::fs::is_regular_file(Status))
    return sys::fs::is_other(Status) ? std::random_device()() : 0;
  const auto File = vfs::getRealFileSystem()->openFileForRead(Path);
  if (!File)
    return 0;
  const auto Text =
      (*File)->getBuffer(Path, static_cast<int64_t>(Status.getSize()),
                         /*RequiresNullTerminator=*/false);
  return Text ? xxh3_64bits((*Text)->getBuffer()) +
                    xxh3_64bits(*(*File)->getName())
              : 0;
}

/// No edit can keep the time of an inode's last change, unless both fall into
/// one tick of the clock. So a file that has just changed gets 0.
static uint64_t stampOf(StringRef Path) {
  constexpr time_t LongestTick = 2;
  struct stat Inode;
  if (stat(Path.str().c_str(), &Inode) != 0 || !S_ISREG(Inode.st_mode) ||
      Inode.st_ctime + LongestTick >= time(nullptr))
    return 0;
  const int64_t Fields[] = {static_cast<int64_t>(Inode.st_dev),
                            static_cast<int64_t>(Inode.st_ino),
                            Inode.st_size,
                            Inode.st_mtime,
                            Inode.st_ctime,
                            Inode.st_ctim.tv_nsec};
  return xxh3_64bits(
      StringRef(reinterpret_cast<const char *>(Fields), sizeof(Fields)));
}

static uint64_t listingOf(StringRef Path) {
  uint64_t Sum = 0;
  std::error_code Failure;
  for (sys::fs::directory_iterator Entry(Path, Failure), End;
       Entry != End && !Failure; Entry.increment(Failure))
    Sum += xxh3_64bits(Entry->path());
  return Sum;
}

static uint64_t answer(StringRef Question) {
  if (Question.consume_front({&Kind, 1}))
    return kindOf(Question);
  return (Question.front() == Contents ? contentsOf
                                       : listingOf)(Question.drop_front());
}

class Footprint::Recorder : public vfs::ProxyFileSystem {
public:
  Recorder(Footprint &Owner, bool Stamps)
      : ProxyFileSystem(vfs::createPhysicalFileSystem()), Owner(Owner),
        Stamps(Stamps) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ask(Kind, Path);
    return ProxyFileSystem::status(Path);
  }
  bool exists(const Twine &Path) override { return bool(status(Path)); }
  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    ask(Contents, Path);
    return ProxyFileSystem::openFileForRead(Path);
  }
  vfs::directory_iterator dir_begin(const Twine &Path,
                                    std::error_code &Failure) override {
    ask(Listing, Path);
    return ProxyFileSystem::dir_begin(Path, Failure);
  }

private:
  void ask(char About, const Twine &Path) {
    const std::string Question = About + Path.str();
    if (!Owner.Asked.insert(Question).second)
      return;
    const uint64_t Stamp =
        Stamps && About == Contents ? stampOf(Path.str()) : 0;
    Owner.Records.push_back({Question, answer(Question), Stamp});
  }

  Footprint &Owner;
  bool Stamps;
};

IntrusiveRefCntPtr<vfs::FileSystem> Footprint::recorder(bool Stamps) {
  return makeIntrusiveRefCnt<Recorder>(*this, Stamps);
}

bool Footprint::stillHolds() const {
  return all_of(Records, [](const Record &Each) {
    return (Each.Stamp &&
            stampOf(StringRef(Each.Question).drop_front()) == Each.Stamp) ||
           answer(Each.Question) == Each.Answer;
  });
}

bool Footprint::hasRead(StringRef Path) const {
  return std::ranges::find(Records, Contents + Path.str(), &Record::Question) !=
         Records.end();
}

void Footprint::add(const Footprint &Other) {
  // The units of a context mostly rest on the same headers.
  for (const Record &Each : Other.Records)
    if (Added.insert(Each.Question + '\0' + std::to_string(Each.Answer)).second)
      Records.push_back(Each);
}

void Footprint::write(raw_ostream &OS) const {
  for (const auto &[Question, Answer, Stamp] : Records) {
    support::endian::write<uint64_t>(OS, {Answer, Stamp}, endianness::little);
    OS << Question << '\0';
  }
}

Footprint Footprint::read(StringRef Bytes) {
  constexpr size_t Word = sizeof(uint64_t);
  Footprint Result;
  while (Bytes.size() > 2 * Word) {
    const auto [Question, Rest] = Bytes.drop_front(2 * Word).split('\0');
    Result.Records.push_back({Question.str(),
                              support::endian::read64le(Bytes.data()),
                              support::endian::read64le(Bytes.data() + Word)});
    Bytes = Rest;
  }
  return Result;
}

} // namespace cudatidy
