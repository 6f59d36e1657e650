// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Footprint.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/xxhash.h"
#include <random>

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
  explicit Recorder(Footprint &Owner)
      : ProxyFileSystem(vfs::createPhysicalFileSystem()), Owner(Owner) {}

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
    if (const std::string Question = About + Path.str();
        !Owner.Asked.contains(Question))
      Owner.add(Question, answer(Question));
  }

  Footprint &Owner;
};

IntrusiveRefCntPtr<vfs::FileSystem> Footprint::recorder() {
  return makeIntrusiveRefCnt<Recorder>(*this);
}

bool Footprint::stillHolds() const {
  return all_of(Answers, [](const auto &Each) {
    return answer(Each.first) == Each.second;
  });
}

bool Footprint::hasRead(StringRef Path) const {
  return is_contained(make_first_range(Answers), Contents + Path.str());
}

void Footprint::add(StringRef Question, uint64_t Answer) {
  Asked.insert(Question);
  Answers.emplace_back(Question, Answer);
}

void Footprint::add(const Footprint &Other) {
  append_range(Answers, Other.Answers);
}

void Footprint::write(raw_ostream &OS) const {
  for (const auto &[Question, Answer] : Answers) {
    support::endian::write(OS, Answer, endianness::little);
    OS << Question << '\0';
  }
}

Footprint Footprint::read(StringRef Bytes) {
  Footprint Result;
  while (Bytes.size() > sizeof(uint64_t)) {
    const auto [Question, Rest] =
        Bytes.drop_front(sizeof(uint64_t)).split('\0');
    Result.Answers.emplace_back(Question,
                                support::endian::read64le(Bytes.data()));
    Bytes = Rest;
  }
  return Result;
}

} // namespace cudatidy
