// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Flags.h"
#include "Nvcc.h"
#include "cuda-tidy/Report/Sources.h"
#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticIDs.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/TargetParser/X86TargetParser.h"
#include <set>

using namespace llvm;
using namespace clang::options;
using clang::OffloadArch;

namespace cudatidy {

constexpr unsigned MaxFileNesting = 16;

/// What -arch=all and -arch=all-major stand for.
constexpr StringLiteral MajorArchitectures[] = {"sm_75",  "sm_80",  "sm_90",
                                                "sm_100", "sm_110", "sm_120"};

/// Clang's options whose value is a path.
constexpr ID PathOptions[] = {
    OPT_I,           OPT_isystem,       OPT_cxx_isystem,
    OPT_iquote,      OPT_idirafter,     OPT_include,
    OPT_imacros,     OPT_isysroot,      OPT__sysroot_EQ,
    OPT_ivfsoverlay, OPT_gcc_toolchain, OPT_gcc_install_dir_EQ};

/// What else is taken from a build. Two are left out on purpose. Without -O,
/// builds that differ in nothing else share one parse. -fopenmp does nothing on
/// the device side, and on the host side it leads to an omp.h that Clang lacks.
constexpr ID ParsingOptions[] = {OPT_std_EQ,
                                 OPT_stdlib_EQ,
                                 OPT_nostdinc,
                                 OPT_nostdincxx,
                                 OPT_no_offload_inc,
                                 OPT_target,
                                 OPT_pthread,
                                 OPT_fPIC,
                                 OPT_fpic,
                                 OPT_fPIE,
                                 OPT_fpie,
                                 OPT_fsigned_char,
                                 OPT_fno_signed_char,
                                 OPT_funsigned_char,
                                 OPT_fshort_enums,
                                 OPT_fshort_wchar,
                                 OPT_fchar8__t,
                                 OPT_fno_char8__t,
                                 OPT_fexceptions,
                                 OPT_fno_exceptions,
                                 OPT_frtti,
                                 OPT_fno_rtti,
                                 OPT_faligned_allocation,
                                 OPT_fsized_deallocation,
                                 OPT_fms_extensions,
                                 OPT_fdeclspec,
                                 OPT_fno_operator_names,
                                 OPT_fno_access_control,
                                 OPT_ftemplate_depth_EQ,
                                 OPT_fconstexpr_depth_EQ,
                                 OPT_fconstexpr_steps_EQ,
                                 OPT_fbracket_depth_EQ,
                                 OPT_fgpu_defer_diag,
                                 OPT_fgpu_default_stream_EQ,
                                 OPT_foffload_implicit_host_device_templates};

/// What is dropped even from flags that the user typed.
constexpr ID BuildOptions[] = {
    OPT_Action_Group, OPT_M_Group, OPT_W_Group, OPT_Link_Group, OPT_o,
    OPT__DASH_DASH,   OPT_x};

static bool isAnyOf(const opt::Arg &A, ArrayRef<ID> Options) {
  return any_of(Options, [&](ID Id) { return A.getOption().matches(Id); });
}

/// -march and -mavx2 decide which intrinsics exist, but the build may be for
/// another processor, or name one that only GCC knows.
static bool suitsHost(const opt::Arg &A) {
  if (!isAnyOf(A, {OPT_march_EQ, OPT_m_x86_Features_Group}) ||
      !Triple(sys::getDefaultTargetTriple()).isX86())
    return false;
  return !isAnyOf(A, OPT_march_EQ) || A.containsValue("native") ||
         X86::parseArchX86(A.getValue(), /*Only64Bit=*/true) != X86::CK_None;
}

/// Whether \p Flag is like -Wno-narrowing, without which a file may not parse.
static bool liftsError(StringRef Flag) {
  if (!Flag.consume_front("-Wno-error=") && !Flag.consume_front("-Wno-"))
    return false;
  const clang::DiagnosticIDs Known;
  SmallVector<clang::diag::kind> Group;
  Known.getDiagnosticsInGroup(clang::diag::Flavor::WarningOrError, Flag, Group);
  return Flag == "everything" || any_of(Group, [&](clang::diag::kind Id) {
           return Known.isDefaultMappingAsError(Id);
         });
}

/// A GPU architecture, and whether it stands for its family, as sm_100f does.
using Target = std::pair<OffloadArch, bool>;

/// The nearest that Clang knows at or below sm_90a, compute_90 or lto_90.
static std::optional<Target> nearestKnown(StringRef Name) {
  auto [Prefix, Rest] = Name.split('_');
  uint16_t Number = 0;
  if (!is_contained({"sm", "compute", "lto"}, Prefix) ||
      Rest.consumeInteger(10, Number) || !is_contained({"", "a", "f"}, Rest))
    return std::nullopt;
  for (; Number > 0; --Number, Rest = "")
    for (const StringRef Suffix : {Rest.rtrim('f'), StringRef()})
      if (const OffloadArch Arch =
              clang::StringToOffloadArch("sm_" + utostr(Number) + Suffix.str());
          clang::IsNVIDIAOffloadArch(Arch))
        return Target(Arch, Rest == "f");
  return std::nullopt;
}

std::string archValueOf(StringRef Target) {
  return Target.split('_').second.take_while(isDigit).str() + "0";
}

/// Whether the value of -D makes sense to Clang: A=1,2 does, and A,B does not.
static bool isOneMacro(StringRef Value) {
  return !Value.contains("\\,") &&
         !Value.substr(0, Value.find_first_of("=(")).contains(',');
}

/// Whether \p Folder is the `include` of PyTorch or libtorch, or lies in it. A
/// checkout of PyTorch has `ATen` and `c10` in different places.
static bool isTorchs(StringRef Folder) {
  for (; !Folder.empty(); Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/ATen/ATen.h") &&
        sys::fs::exists(Folder + "/c10"))
      return true;
  return false;
}

/// Whether \p Folder holds the headers of an installed package, which the user
/// cannot mend. PyTorch's builds give theirs with a plain -I.
static bool isInstalled(StringRef Folder) {
  return Folder.contains("/site-packages/") ||
         Folder.contains("/dist-packages/") ||
         Folder.starts_with("/usr/include/") ||
         Folder.starts_with("/usr/local/include/") ||
         sys::fs::exists(Folder + "/Python.h") ||
         sys::fs::exists(Folder + "/cuda/std/version") || isTorchs(Folder);
}

static std::vector<std::string> shellWords(StringRef Text) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

namespace {
/// Who the words were written for. Only `Typed` ones can be mistaken: the
/// others come from a build that works.
enum class Dialect : uint8_t { Nvcc, Clang, Typed };

class Translator {
public:
  explicit Translator(StringRef Directory) : Directory(Directory) {}

  Expected<ParseFlags> translate(ArrayRef<std::string> Words, Dialect From);

private:
  Error read(ArrayRef<std::string> Words, Dialect From);
  Error readFile(StringRef Name, Dialect From, bool IsOptionsFile);
  Error addNvcc(const nvcc::Argument &A, Dialect From);
  Error addClang(const opt::Arg &A, ArrayRef<std::string> Words, Dialect From);
  Error addTarget(StringRef Name, Dialect From);
  void addPath(StringRef Flag, StringRef Path);
  std::string absolute(StringRef Path) const;

  StringRef Directory;
  ParseFlags Result;
  std::set<Target> Targets;
  /// The last -arch. Unlike -gencode, it replaces those before it.
  std::string Architecture;
  /// What -Xcompiler and the like pass on. A value may follow in the next one.
  std::vector<std::string> Forwarded;
  unsigned Nesting = 0;
};
} // namespace

std::string Translator::absolute(StringRef Path) const {
  SmallString<256> Full(under(Directory, Path));
  if (!sys::fs::make_absolute(Full))
    sys::path::remove_dots(Full);
  return Full.str().str();
}

void Translator::addPath(StringRef Flag, StringRef Path) {
  std::string Full = absolute(Path);
  // A forced include may be on the search path, and '=' stands for the sysroot.
  const bool IsFile = Flag == "-include" || Flag == "-imacros";
  if ((IsFile && !sys::fs::exists(Full)) || Path.starts_with("="))
    Full = Path;
  if (Flag == "-I" && isInstalled(Full))
    Flag = "-isystem";
  if (Flag == "-I" || Flag.ends_with("="))
    Result.Flags.push_back(Flag.str() + Full);
  // Clang's driver would load the build's precompiled header in its place.
  else if (IsFile && sys::fs::exists(Full + ".pch"))
    append_values(Result.Flags, "-Xclang", Flag.str(), "-Xclang", Full);
  else
    append_values(Result.Flags, Flag.str(), Full);
}

Error Translator::addTarget(StringRef Name, Dialect From) {
  if (Name == "all" || Name == "all-major")
    for (const StringRef Major : MajorArchitectures)
      Targets.insert(*nearestKnown(Major));
  else if (const std::optional<Target> Arch = nearestKnown(Name))
    Targets.insert(*Arch);
  else if (From == Dialect::Typed && !Name.empty() && Name != "native")
    return createStringError("unknown GPU architecture '" + Name +
                             "'; write it like 'sm_80'");
  return Error::success();
}

Error Translator::addNvcc(const nvcc::Argument &A, Dialect From) {
  using nvcc::Kind;
  const std::string Flag = A.Of.ClangFlag.str();
  const bool Typed = From == Dialect::Typed;
  switch (A.Of.Is) {
  case Kind::Ignored:
  case Kind::IgnoredValue:
  case Kind::ToolFlags:
    break;
  case Kind::HostFlags:
    // nvcc pastes them into a shell command.
    append_range(Forwarded, shellWords(join(nvcc::split(A.Value), " ")));
    break;
  case Kind::Switch:
  case Kind::Choice:
    llvm::erase(Result.Flags, Flag);
    if (A.Value == A.Of.When)
      Result.Flags.push_back(Flag);
    break;
  case Kind::Joined:
    Result.Flags.push_back(Flag + A.Value.str());
    break;
  case Kind::Macros:
    if (Typed && isOneMacro(A.Value))
      Result.Flags.push_back(Flag + A.Value.str());
    else
      for (const std::string &Macro : nvcc::split(A.Value))
        Result.Flags.push_back(Flag + Macro);
    break;
  case Kind::Paths:
    if (Typed && sys::fs::exists(absolute(A.Value)))
      addPath(Flag, A.Value);
    else
      for (const std::string &Path : nvcc::splitUnquoted(A.Value))
        addPath(Flag, Path);
    break;
  case Kind::OptionsFiles:
    for (const std::string &Name : nvcc::splitUnquoted(A.Value))
      if (Error E = readFile(Name, Dialect::Nvcc, /*IsOptionsFile=*/true))
        return E;
    break;
  case Kind::Architecture:
    Architecture = join(nvcc::splitUnquoted(A.Value), ",");
    break;
  case Kind::GenerateCode:
    for (StringRef Part : llvm::split(A.Value, ','))
      if (Part = Part.trim('"'); Part.consume_front("arch="))
        if (Error E = addTarget(Part.trim('"'), From))
          return E;
    break;
  }
  return Error::success();
}

Error Translator::addClang(const opt::Arg &A, ArrayRef<std::string> Words,
                           Dialect From) {
  const opt::Option &Option = A.getOption();
  const StringRef Value = A.getNumValues() > 0 ? A.getValue() : "";
  const bool Typed = From == Dialect::Typed;
  if (isAnyOf(A, OPT_INPUT)) {
    if (Typed && !Value.empty() && !sys::fs::exists(absolute(Value)))
      return createStringError("'" + Value + "' is neither a flag nor a file");
  } else if (isAnyOf(A, OPT_offload_arch_EQ)) {
    for (const StringRef Names : A.getValues())
      for (const StringRef Name : llvm::split(Names, ','))
        if (Error E = addTarget(Name, From))
          return E;
  } else if (isAnyOf(A, OPT_no_offload_arch_EQ)) {
    std::erase_if(Targets, [&](Target Each) {
      return Value == "all" || A.containsValue(OffloadArchToString(Each.first));
    });
  } else if (isAnyOf(A, OPT_cuda_path_EQ)) {
    Result.Toolkit =
        Value.empty() || Value == "none" ? Value.str() : absolute(Value);
  } else if (isAnyOf(A, {OPT_D, OPT_U})) {
    Result.Flags.push_back((Option.getPrefixedName() + Value).str());
  } else if (isAnyOf(A, PathOptions)) {
    addPath(Option.getPrefixedName(), Value);
  } else if (isAnyOf(A, OPT_Wp_COMMA)) {
    return read(
        std::vector<std::string>(A.getValues().begin(), A.getValues().end()),
        Dialect::Clang);
  } else if (!Typed && isAnyOf(A, {OPT_Xclang, OPT_Xpreprocessor})) {
    append_range(Forwarded, A.getValues());
  } else if (isAnyOf(A, ParsingOptions) || suitsHost(A) ||
             liftsError(Words.front()) ||
             (isAnyOf(A, {OPT_Xarch_device, OPT_Xarch_host}) &&
              Value.starts_with("-D")) ||
             (Typed && !isAnyOf(A, BuildOptions) &&
              !Option.hasFlag(LinkerInput))) {
    append_range(Result.Flags, Words);
  }
  return Error::success();
}

Error Translator::readFile(StringRef Name, Dialect From, bool IsOptionsFile) {
  const std::string Path = absolute(Name);
  if (Nesting == MaxFileNesting)
    return createStringError("the options file '" + Path + "' includes itself");
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createStringError("cannot read the options file '" + Path +
                             "': " + File.getError().message());
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  return read(IsOptionsFile ? nvcc::splitUnquoted(Text, " \t\r\n")
                            : shellWords(Text),
              From);
}

Error Translator::read(ArrayRef<std::string> Words, Dialect From) {
  SmallVector<const char *> Strings;
  for (const std::string &Word : Words)
    Strings.push_back(Word.c_str());
  const opt::InputArgList List(Strings.begin(), Strings.end());
  // With a sysroot, -I=/dir means something to Clang.
  const bool HasSysroot =
      From == Dialect::Typed && any_of(Words, [](StringRef Word) {
        return Word.starts_with("--sysroot") || Word == "-isysroot";
      });

  for (unsigned Next = 0; Next < Words.size();) {
    const unsigned First = Next;
    const StringRef Word = Words[First];
    const bool IsClangs = From == Dialect::Clang ||
                          (HasSysroot && (Word.starts_with("-I=") ||
                                          Word.starts_with("-isystem=")));
    if (Word.starts_with("@")) {
      ++Next;
      if (Error E = readFile(Word.drop_front(), From, /*IsOptionsFile=*/false))
        return E;
    } else if (const auto Nvcc = nvcc::parseArgument(Words.drop_front(First));
               Nvcc && !IsClangs) {
      Next += Nvcc->Words;
      if (Error E = addNvcc(*Nvcc, From))
        return E;
    } else if (const auto Clang = clang::getDriverOptTable().ParseOneArg(
                   List, Next, opt::Visibility(ClangOption))) {
      if (Error E = addClang(*Clang, Words.slice(First, Next - First), From))
        return E;
    } else if (From == Dialect::Typed) {
      return createStringError("'" + Word + "' needs a value");
    }
  }
  return Error::success();
}

Expected<ParseFlags> Translator::translate(ArrayRef<std::string> Words,
                                           Dialect From) {
  if (Error E = read(Words, From))
    return E;
  if (Error E = addTarget(Architecture, From))
    return E;
  // nvcc puts the host compiler's flags before its own, and Clang last.
  std::vector<std::string> Own;
  if (From != Dialect::Clang)
    std::swap(Own, Result.Flags);
  if (Error E = read(std::exchange(Forwarded, {}), Dialect::Clang))
    return E;
  append_range(Result.Flags, Own);
  for (const auto &[Arch, IsFamily] : reverse(Targets))
    Result.Targets.push_back(OffloadArchToString(Arch) +
                             std::string(IsFamily ? "f" : ""));
  return std::move(Result);
}

Expected<ParseFlags> translateFlags(ArrayRef<std::string> Words,
                                    StringRef Directory) {
  return Translator(Directory).translate(Words, Dialect::Typed);
}

Expected<ParseFlags> translateCommand(ArrayRef<std::string> Words,
                                      StringRef Directory) {
  // A program with an unknown name is taken for a wrapper around nvcc.
  const std::optional<size_t> Found = nvcc::findCompiler(Words);
  const StringRef Compiler = Found ? StringRef(Words[*Found]) : "nvcc";
  const bool IsNvcc = nvcc::isNvcc(Compiler);
  Words = Words.drop_front(Found.value_or(0)).take_until([](StringRef Word) {
    return is_contained({"&&", "||", "|", ";"}, Word);
  });
  const auto FromEnvironment = [&](StringRef Name) {
    return shellWords(IsNvcc ? sys::Process::GetEnv(Name).value_or("") : "");
  };
  std::vector<std::string> All = FromEnvironment("NVCC_PREPEND_FLAGS");
  append_range(All, Words);
  append_range(All, FromEnvironment("NVCC_APPEND_FLAGS"));
  Expected<ParseFlags> Result = Translator(Directory).translate(
      All, IsNvcc ? Dialect::Nvcc : Dialect::Clang);
  const StringRef Folder = sys::path::parent_path(Compiler);
  if (Result && IsNvcc && sys::path::is_absolute(Folder) &&
      sys::path::filename(Folder) == "bin")
    Result->Toolkit = sys::path::parent_path(Folder);
  // The prelude then leaves out the macros that would claim to be nvcc.
  if (Result && sys::path::filename(Compiler).contains("clang"))
    Result->Flags.emplace_back("-D__CUDA_TIDY_BUILT_BY_CLANG__");
  return Result;
}

} // namespace cudatidy
