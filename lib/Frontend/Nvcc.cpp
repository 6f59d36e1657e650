// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Nvcc.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cudatidy::nvcc {

/// From `nvcc --help` of CUDA 13.0. The macros are those in `nvcc --dryrun`.
constexpr Option Options[] = {
    {"--define-macro -D", Kind::Macros, "-D"},
    {"--undefine-macro -U", Kind::Macros, "-U"},
    {"--include-path -I", Kind::Paths, "-I"},
    {"--system-include -isystem", Kind::Paths, "-isystem"},
    {"--pre-include -include", Kind::Paths, "-include"},
    {"--options-file -optf", Kind::OptionsFiles},
    {"--compiler-options -Xcompiler", Kind::HostFlags},
    {"--gpu-architecture -arch", Kind::Architecture},
    {"--generate-code -gencode", Kind::GenerateCode},
    {"--std -std", Kind::Joined, "-std="},
    {"--ftemplate-depth -ftemplate-depth", Kind::Joined, "-ftemplate-depth="},
    {"--no-exceptions -noeh", Kind::Switch, "-fno-exceptions"},
    {"--device-debug -G", Kind::Switch, "-D__CUDACC_DEBUG__"},
    {"--device-c -dc", Kind::Switch, "-D__CUDACC_RDC__"},
    {"--extensible-whole-program -ewp", Kind::Switch, "-D__CUDACC_EWP__"},
    {"--expt-relaxed-constexpr -expt-relaxed-constexpr", Kind::Switch,
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"--extended-lambda -extended-lambda --expt-extended-lambda "
     "-expt-extended-lambda",
     Kind::Switch, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"--relocatable-device-code -rdc", Kind::Choice, "-D__CUDACC_RDC__",
     "true"},
    {"--default-stream -default-stream", Kind::Choice,
     "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1", "per-thread"},
    {"--linker-options -Xlinker --archive-options -Xarchive --ptxas-options "
     "-Xptxas --nvlink-options -Xnvlink --cicc-options -Xcicc --cudafe-options "
     "-Xcudafe --fatbin-options -Xfatbin --nvasm-options -Xnvasm "
     "--nvdisasm-options -Xnvdisasm --run-args -run-args",
     Kind::ToolFlags},
    // -code is here because the virtual architecture decides __CUDA_ARCH__.
    {"--dependency-output -MF --output-file -o --library -l --library-path -L "
     "--output-directory -odir --compiler-bindir -ccbin --archiver-binary "
     "-arbin --cudart -cudart --cudadevrt -cudadevrt --libdevice-directory "
     "-ldir --target-directory -target-dir --optimization-info -opt-info "
     "--optimize -O --Ofast-compile -Ofc --dopt -dopt "
     "--ftemplate-backtrace-limit -ftemplate-backtrace-limit --x -x --machine "
     "-m --static-global-template-stub -static-global-template-stub "
     "--device-entity-has-hidden-visibility "
     "-device-entity-has-hidden-visibility --threads -t --split-compile "
     "-split-compile --split-compile-extended -split-compile-extended "
     "--fdevice-time-trace -fdevice-time-trace --keep-dir -keep-dir --time "
     "-time --input-drive-prefix -idp --dependency-drive-prefix -ddp "
     "--drive-prefix -dp --dependency-target-name -MT --gpu-code -code "
     "--entries -e --maxrregcount -maxrregcount --ftz -ftz --prec-div "
     "-prec-div --prec-sqrt -prec-sqrt --fmad -fmad --Werror -Werror "
     "--diag-error -diag-error --diag-suppress -diag-suppress --diag-warn "
     "-diag-warn --host-linker-script -hls --brief-diagnostics -brief-diag "
     "--jump-table-density -jtd --device-stack-protector "
     "-device-stack-protector --compress-mode -compress-mode --frandom-seed "
     "-frandom-seed --sanitize -sanitize",
     Kind::IgnoredValue},
    {"--cuda -cuda --cubin -cubin --fatbin -fatbin --ptx -ptx --optix-ir "
     "-optix-ir --ltoir -ltoir --preprocess -E --generate-dependencies -M "
     "--generate-nonsystem-dependencies -MM "
     "--generate-dependencies-with-compile -MD "
     "--generate-nonsystem-dependencies-with-compile -MMD "
     "--generate-dependency-targets -MP --compile -c --device-w -dw "
     "--device-link -dlink --link -link --lib -lib --run -run "
     "--objdir-as-tempdir -objtemp --allow-unsupported-compiler "
     "-allow-unsupported-compiler --use-local-env -use-local-env "
     "--force-cl-env-setup -force-cl-env-setup --profile -pg --debug -g "
     "--generate-line-info -lineinfo --dlink-time-opt -dlto --lto -lto "
     "--gen-opt-lto -gen-opt-lto --shared -shared "
     "--no-host-device-initializer-list -nohdinitlist "
     "--no-host-device-move-forward -nohdmoveforward --m64 -m64 "
     "--forward-unknown-to-host-compiler -forward-unknown-to-host-compiler "
     "--forward-unknown-to-host-linker -forward-unknown-to-host-linker "
     "--forward-unknown-opts -forward-unknown-opts --dont-use-profile -noprof "
     "--dryrun -dryrun --verbose --fdevice-syntax-only -fdevice-syntax-only "
     "--keep -keep --save-temps -save-temps --clean-targets -clean "
     "--no-align-double --no-device-link -nodlink --use_fast_math "
     "-use_fast_math --extra-device-vectorization -extra-device-vectorization "
     "--disable-warnings -w --keep-device-functions -keep-device-functions "
     "--source-in-ptx -src-in-ptx --restrict -restrict --Wreorder -Wreorder "
     "--Wdefault-stream-launch -Wdefault-stream-launch "
     "--Wmissing-launch-bounds -Wmissing-launch-bounds "
     "--Wext-lambda-captures-this -Wext-lambda-captures-this "
     "--Wno-deprecated-declarations -Wno-deprecated-declarations "
     "--Wno-deprecated-gpu-targets -Wno-deprecated-gpu-targets "
     "--resource-usage -res-usage --no-compress -no-compress --qpp-config "
     "-qpp-config --compile-as-tools-patch -astoolspatch --list-gpu-code "
     "-code-ls --list-gpu-arch -arch-ls --display-error-number -err-no "
     "--no-display-error-number -no-err-no --augment-host-linker-script "
     "-aug-hls --relocatable-link -r --relocatable-ptx -reloc-ptx --jobserver "
     "-jobserver --help -h --version -V",
     Kind::Ignored},
};

static const Option *lookup(StringRef Name) {
  static const StringMap<const Option *> ByName = [] {
    StringMap<const Option *> All;
    for (const Option &O : Options)
      for (const StringRef Spelling : llvm::split(O.Names, ' '))
        All[Spelling] = &O;
    return All;
  }();
  return ByName.lookup(Name);
}

std::optional<Argument> parseArgument(ArrayRef<std::string> Words) {
  const StringRef Word = Words.front();
  const auto [Name, Value] = Word.split('=');
  const Option *Found = lookup(Name);
  if (!Found) {
    // -DNAME, -Idir and -t4. Clang reads -O3 and -lm as nvcc does.
    const StringRef Letter = Word.take_front(2), Rest = Word.substr(2);
    if (is_contained({"-D", "-U", "-I"}, Letter) ||
        (Letter == "-t" && all_of(Rest, isDigit)))
      return Argument{*lookup(Letter), Rest, 1};
    return std::nullopt;
  }
  if (Name != Word || Found->Is == Kind::Ignored || Found->Is == Kind::Switch)
    return Argument{*Found, Value, 1};
  // Clang's -Werror and -O have no value, and must not swallow the next flag.
  const bool TakesFlags =
      Found->Is == Kind::HostFlags || Found->Is == Kind::ToolFlags;
  if (Words.size() < 2 || (Words[1].starts_with('-') && !TakesFlags))
    return std::nullopt;
  return Argument{*Found, Words[1], 2};
}

std::vector<std::string> split(StringRef Text, StringRef Separators) {
  std::vector<std::string> Items(1);
  bool Quoted = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    if (Text[I] == '\\' && I + 1 < Text.size()) {
      Items.back() += Text[++I];
    } else if (!Quoted && Separators.contains(Text[I])) {
      Items.emplace_back();
    } else {
      Quoted ^= Text[I] == '"';
      Items.back() += Text[I];
    }
  }
  llvm::erase(Items, "");
  return Items;
}

std::vector<std::string> splitUnquoted(StringRef Text, StringRef Separators) {
  std::vector<std::string> Items = nvcc::split(Text, Separators);
  for (std::string &Item : Items)
    llvm::erase(Item, '"');
  return Items;
}

bool isNvcc(StringRef Program) {
  return sys::path::filename(Program).starts_with("nvcc");
}

std::optional<size_t> findCompiler(ArrayRef<std::string> Command) {
  for (const auto [Index, Word] : enumerate(Command)) {
    if (Word.starts_with('-'))
      break;
    const StringRef Name = sys::path::filename(Word);
    const bool IsSetting = StringRef(Word).contains('=');
    if (!IsSetting &&
        (isNvcc(Name) || Name.contains("clang") || Name.contains("gcc") ||
         Name.contains("g++") || Name == "c++"))
      return Index;
  }
  return std::nullopt;
}

} // namespace cudatidy::nvcc
