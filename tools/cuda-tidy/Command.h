// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the commands share: their statuses, and the options that say which
/// files to read and how.

#ifndef CUDA_TIDY_TOOLS_COMMAND_H
#define CUDA_TIDY_TOOLS_COMMAND_H

#include "cuda-tidy/Frontend/Linter.h"
#include "llvm/Support/CommandLine.h"

namespace cudatidy {

enum Status : uint8_t { Clean, Found, Failed };

/// Prints each error in \p Failure, and returns Failed if there was one.
Status fail(llvm::Error Failure);

namespace cl = llvm::cl;

struct InputOptions {
  cl::OptionCategory Input{"Input"};
  cl::list<std::string> Paths{cl::Positional,
                              cl::desc("FILE|DIR... [-- COMPILER FLAGS]")};
  cl::opt<std::string> Build{
      "p", cl::cat(Input), cl::value_desc("dir"),
      cl::desc("The build folder, which has compile_commands.json")};
  cl::list<std::string> Exclude{"exclude", cl::cat(Input),
                                cl::value_desc("glob"),
                                cl::desc("Files or folders to leave out")};
  cl::list<std::string> ExtraArgs{"extra-arg", cl::cat(Input),
                                  cl::value_desc("flag"),
                                  cl::desc("One more compiler flag")};
  cl::opt<std::string> CudaPath{
      "cuda-path", cl::cat(Input), cl::value_desc("dir"),
      cl::desc("The CUDA toolkit, or 'none' for the built-in headers")};
  cl::list<std::string> Allocators{
      "allocator", cl::cat(Input), cl::CommaSeparated,
      cl::value_desc("name[:n]"),
      cl::desc("A function that allocates, with the size in argument n")};
  cl::list<std::string> Assertions{
      "assertion", cl::cat(Input), cl::CommaSeparated, cl::value_desc("name"),
      cl::desc("A macro or function that insists on its first argument")};
  cl::list<std::string> Barriers{
      "barrier", cl::cat(Input), cl::CommaSeparated, cl::value_desc("name"),
      cl::desc("A function that waits for the whole block")};
  cl::opt<std::string> CacheDir{
      "cache-dir", cl::cat(Input), cl::value_desc("dir"),
      cl::init(Cache::defaultFolder()),
      cl::desc("Where to keep parsed headers and results")};
  cl::opt<unsigned> CacheSize{
      "cache-size", cl::cat(Input), cl::value_desc("MB"),
      cl::init(Cache::DefaultMegabytes),
      cl::desc("The most that the cache may hold (default: 1024)")};
  cl::opt<bool> NoContext{
      "no-context", cl::cat(Input),
      cl::desc("Check each file without the project's other files")};
  cl::opt<bool> Affected{
      "affected", cl::cat(Input),
      cl::desc("Check the CUDA files whose findings rest on the named files, "
               "which may be headers or host sources")};
  cl::opt<bool> Python{"python", cl::cat(Input),
                       cl::desc("In folders and with --affected, read Python "
                                "files and notebooks too")};
  cl::opt<std::string> StdinName{
      "stdin-filename", cl::cat(Input), cl::value_desc("file"),
      cl::init("stdin.cu"),
      cl::desc("The file that standard input, given as '-', stands for")};
  cl::opt<bool> NoCache{"no-cache", cl::cat(Input),
                        cl::desc("Neither read nor write the cache")};
  /// The words after `--`, if it is there.
  std::optional<std::vector<std::string>> Flags;

  /// Fills in these options and all others that exist. \p Words starts with the
  /// program's name. Returns false once it has printed an error.
  bool parse(llvm::ArrayRef<const char *> Words, llvm::StringRef Overview);

  bool readsStdin() const { return llvm::is_contained(Paths, "-"); }

  /// \p Settings has what the command's own options set.
  llvm::Expected<Linter> makeLinter(Configuration Settings) const;
  /// Appends a job for each file to read, and returns what went wrong on the
  /// way.
  llvm::Error plan(const Linter &Tool, std::vector<Job> &Jobs) const;
};

/// \name The commands
/// @{
Status runLint(llvm::ArrayRef<const char *> Words);
Status runTable(llvm::ArrayRef<const char *> Words);
/// @}

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_COMMAND_H
