// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The cuda-runtime-check program.

#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include "cuda-runtime-check/Report.h"
#include <charconv>
#include <cstdio>

using namespace cudatidy::runtime;

constexpr const char *Usage = R"(usage: cuda-runtime-check [OPTIONS] [CHECK...]
       cuda-runtime-check [OPTIONS] --bundle DIR

Runs the faulty and the fixed reference kernels of cuda-tidy's checks on the
GPU, or replays the findings that `cuda-tidy confirm --emit DIR` wrote.

  --list             list the reference pairs; needs no GPU
  --program          let the bundle build and run a whole program, host code too
  --json FILE        also write the results as JSON
  --junit FILE       also write the results as JUnit XML
  --timeout SECONDS  the time limit of one run (default 30)
  --help, --version

Exit status  reference kernels          bundle
  0          every pair is confirmed    no finding is confirmed
  1          a pair is not confirmed    a finding is confirmed
  2          the job could not be done  the same, or none could be replayed
)";

namespace {
struct Options {
  std::vector<std::string> Checks;
  std::string BundleDirectory, JsonFile, JUnitFile;
  unsigned TimeLimitSeconds = 30;
  Programs Consent = Programs::Refuse;
  bool List = false, Help = false, Version = false;
};
} // namespace

static unsigned parseSeconds(const std::string &Text) {
  unsigned Seconds = 0;
  const char *End = Text.data() + Text.size();
  if (std::from_chars(Text.data(), End, Seconds).ptr != End || Seconds == 0)
    throw Error("--timeout takes a positive whole number of seconds, not '" +
                Text + "'");
  return Seconds;
}

static Options parseOptions(const std::vector<std::string> &Words) {
  Options Given;
  for (auto Word = Words.begin(); Word != Words.end(); ++Word) {
    const size_t Equals = Word->find('=');
    const std::string Name = Word->substr(0, Equals);
    const auto TakeValue = [&] {
      std::string Value;
      if (Equals != std::string::npos)
        Value = Word->substr(Equals + 1);
      else if (Word + 1 != Words.end())
        Value = *++Word;
      if (Value.empty())
        throw Error(Name + " needs a value");
      return Value;
    };
    if (Name == "--bundle")
      Given.BundleDirectory = TakeValue();
    else if (Name == "--json")
      Given.JsonFile = TakeValue();
    else if (Name == "--junit")
      Given.JUnitFile = TakeValue();
    else if (Name == "--timeout")
      Given.TimeLimitSeconds = parseSeconds(TakeValue());
    else if (*Word == "--program")
      Given.Consent = Programs::Run;
    else if (*Word == "--list")
      Given.List = true;
    else if (*Word == "--help" || *Word == "-h")
      Given.Help = true;
    else if (*Word == "--version")
      Given.Version = true;
    else if (Name[0] == '-')
      throw Error("unknown option '" + *Word + "'; try --help");
    else
      Given.Checks.push_back(*Word);
  }
  if (!Given.BundleDirectory.empty() && (Given.List || !Given.Checks.empty()))
    throw Error("--bundle goes with neither --list nor the names of checks");
  if (Given.Consent == Programs::Run && Given.BundleDirectory.empty())
    throw Error("--program goes with --bundle");
  return Given;
}

static void publish(const Options &Given, const Report &Results) {
  std::fputs(Results.Text.c_str(), stdout);
  if (!Given.JsonFile.empty())
    writeFile(Given.JsonFile, Results.Json);
  if (!Given.JUnitFile.empty())
    writeFile(Given.JUnitFile, Results.JUnit);
}

#ifdef CUDA_RUNTIME_CHECK_BUNDLES_ONLY
static int checkPairs(const Options &) {
  throw Error("this build only replays bundles; for the reference kernels, "
              "build the runtime-check folder of cuda-tidy's source");
}
#else
static int checkPairs(const Options &Given) {
  const std::vector<PairName> Names = listPairs(Given.Checks);
  if (Given.List) {
    for (const PairName &Name : Names)
      std::printf("%s/%s\n", Name.Check.c_str(), Name.Kind.c_str());
    return 0;
  }
  const Machine Host = findMachine();
  const std::vector<PairResult> Results =
      runPairs(Names, Given.TimeLimitSeconds);
  publish(Given, makeReport(Host, Results));
  return exitStatus(Results);
}
#endif

static int checkBundle(const Options &Given) {
  const Bundle Input = loadBundle(Given.BundleDirectory);
  checkConsent(Input, Given.Consent);
  Machine Host;
  try {
    Host = findMachine();
  } catch (const Error &E) {
    throw Error(
        std::string(E.what()) +
        "; `cuda-tidy confirm --emit=DIR` writes a bundle, which "
        "`cuda-runtime-check --bundle DIR` replays on a machine with one");
  }
  Host.Toolkit = findToolkit();
  const std::vector<ReplayResult> Results =
      replayBundle(Input, Host, Given.TimeLimitSeconds, Given.Consent);
  publish(Given, makeReport(Host, Results));
  return exitStatus(Results);
}

int main(int Argc, char **Argv) {
  try {
    const Options Given = parseOptions({Argv + 1, Argv + Argc});
    if (Given.Help || Given.Version) {
      std::fputs(Given.Help ? Usage
                            : "cuda-runtime-check " CUDA_RUNTIME_CHECK_VERSION
                              "\n",
                 stdout);
      return 0;
    }
    return Given.BundleDirectory.empty() ? checkPairs(Given)
                                         : checkBundle(Given);
  } catch (const std::exception &E) {
    std::fprintf(stderr, "cuda-runtime-check: error: %s\n",
                 printable(E.what()).c_str());
    return 2;
  }
}
