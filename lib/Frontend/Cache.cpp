// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Cache.h"
#include "cuda-tidy/Report/WriteWhole.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"
#include <link.h>

using namespace llvm;

namespace cudatidy {

// An entry is a checksum of the rest, the payload's size, the payload, and the
// footprint.
constexpr size_t Word = sizeof(uint64_t);

/// The notes of a library hold the hash that its linker gave it.
static int appendBuildId(dl_phdr_info *Object, size_t, void *Text) {
  for (const auto &Segment : ArrayRef(Object->dlpi_phdr, Object->dlpi_phnum))
    if (Segment.p_type == PT_NOTE)
      static_cast<std::string *>(Text)->append(
          // NOLINTNEXTLINE(performance-no-int-to-ptr)
          reinterpret_cast<const char *>(Object->dlpi_addr + Segment.p_vaddr),
          Segment.p_memsz);
  return 0;
}

Cache::Cache(StringRef Folder, uint64_t MaxBytes)
    : Folder(Folder), MaxBytes(MaxBytes),
      IsWritable(!sys::fs::create_directories(Folder) &&
                 sys::fs::can_write(Folder)) {
  dl_iterate_phdr(appendBuildId, &Setting);
  if (const auto Self = MemoryBuffer::getFile(
          "/proc/self/exe", /*IsText=*/false, /*RequiresNullTerminator=*/false))
    Setting += utostr(xxh3_64bits((*Self)->getBuffer()));
  for (const StringRef Variable :
       {"CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"})
    Setting += '\0' + sys::Process::GetEnv(Variable).value_or("");
}

std::string Cache::defaultFolder() {
  SmallString<256> Path;
  return sys::path::cache_directory(Path) ? (Path + "/cuda-tidy").str() : "";
}

std::string Cache::pathOf(const Key &Name) const {
  const std::string All = Setting + join(Name, StringRef("\0", 1));
  const XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(All));
  // LLVM's pruning touches no file without this prefix.
  return formatv("{0}/llvmcache-{1:x-16}{2:x-16}", Folder, Hash.high64,
                 Hash.low64);
}

std::optional<Cache::Entry> Cache::load(const Key &Name) const {
  const std::string Path = pathOf(Name);
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File || (*File)->getBufferSize() < 2 * Word)
    return std::nullopt;
  const StringRef Bytes = (*File)->getBuffer(),
                  Body = Bytes.drop_front(2 * Word);
  const uint64_t Checksum = support::endian::read64le(Bytes.data());
  const uint64_t Size = support::endian::read64le(Bytes.data() + Word);
  if (Checksum != xxh3_64bits(Bytes.drop_front(Word)) +
                      xxh3_64bits(sys::path::filename(Path)))
    return std::nullopt;
  Footprint Needs = Footprint::read(Body.substr(Size));
  if (!Needs.stillHolds())
    return std::nullopt;
  return Entry{std::move(*File), Body.take_front(Size), Checksum,
               std::move(Needs)};
}

void Cache::store(const Key &Name, StringRef Payload,
                  const Footprint &Needs) const {
  const std::string Path = pathOf(Name);
  std::string Bytes(2 * Word, '\0');
  raw_string_ostream OS(Bytes);
  Needs.write(OS << Payload);
  support::endian::write64le(&Bytes[Word], Payload.size());
  support::endian::write64le(Bytes.data(),
                             xxh3_64bits(StringRef(Bytes).drop_front(Word)) +
                                 xxh3_64bits(sys::path::filename(Path)));
  consumeError(writeWhole(Path, Bytes));
}

void Cache::exclusively(const Key &Name, function_ref<void()> Make) const {
  // The lock goes with the descriptor, even if the process is killed.
  const std::string Path = pathOf(Name) + ".lock";
  int File = -1;
  const bool IsOpen =
      !sys::fs::openFileForWrite(Path, File, sys::fs::CD_OpenAlways);
  if (IsOpen)
    std::ignore = sys::fs::lockFile(File);
  Make();
  std::ignore = sys::fs::remove(Path);
  if (IsOpen)
    std::ignore = sys::Process::SafelyCloseFileDescriptor(File);
}

void Cache::prune() const {
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::days(30);
  Policy.MaxSizeBytes = MaxBytes;
  pruneCache(Folder, Policy);
}

} // namespace cudatidy
