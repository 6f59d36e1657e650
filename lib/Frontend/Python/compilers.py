# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The calls that compile CUDA, and what each library adds to the source."""

from __future__ import annotations

import re
from typing import NamedTuple

from mapped import Text, concatenate, generated
from sources import Results, Source, parsing_flags, strip_comments
from values import Call, Items, Oversized, Unknown, constant, elements, roots_of


class Compiler(NamedTuple):
    """A pattern for the function's dotted name, and its parameters in order."""

    library: str
    path: str
    parameters: str


_PYCUDA = "source nvcc options keep no_extern_c arch code cache_dir include_dirs"
_TORCH = "name cpp_sources cuda_sources"
COMPILERS = [
    Compiler("cupy", r"cupy\.(.*\.)?RawKernel", "code name options"),
    Compiler("cupy", r"cupy\.(.*\.)?RawModule", "code"),
    Compiler("cupy", r"cupy\.cuda\.(compiler\.)?compile_with_cache", "source options"),
    Compiler("pycuda", r"pycuda\.(compiler|driver)\.SourceModule", _PYCUDA),
    Compiler("pycuda", r"pycuda\.compiler\.(DynamicSourceModule|compile)", _PYCUDA),
    Compiler("torch", r"torch\.utils\.cpp_extension\.load_inline", _TORCH),
    Compiler("nvrtc", r"cuda\.(bindings\.)?nvrtc\.nvrtcCreateProgram", "src"),
    Compiler(
        "nvrtc", r"cuda\.core\.(experimental\.)?Program", "code code_type options"
    ),
    Compiler("nvrtc", r"pynvrtc\.compiler\.Program", "src"),
]
TORCH_HEADERS = (
    "#include <torch/types.h>\n#include <cuda.h>\n#include <cuda_runtime.h>\n"
)
TORCH_FLAGS = [
    "-D__CUDA_NO_HALF_OPERATORS__",
    "-D__CUDA_NO_HALF_CONVERSIONS__",
    "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
    "-D__CUDA_NO_HALF2_OPERATORS__",
]
BUILT_AT_RUN_TIME = "its source is built at run time"
INCLUDE = r"(?m)^[ \t]*#[ \t]*include[ \t]*"
OWN_HEADER = re.compile(INCLUDE + r'[<"]((?:cupy/|pycuda-)[^>"\n]*)')
HOST_TYPEDEF = re.compile(
    r"typedef[\w\s]*?(?:long\s+long(?:\s+int)?|(?<=typedef\s)char)\s+"
    r"(s?size_t|ptrdiff_t|u?int(?:8|64|ptr)_t|ulong)\s*;"
)
# cuda.core's ProgramOptions.
OPTION_FIELDS = {
    "define_macro": "-D",
    "undefine_macro": "-U",
    "include_path": "-I",
    "std": "-std=",
}


class Module(NamedTuple):
    library: str
    source: Source


class Kernel(NamedTuple):
    module: Module
    name: str


class Skip(Exception):
    """A source cannot be checked, for the reason given."""


def find_compiler(path: str) -> Compiler | None:
    return next((c for c in COMPILERS if re.fullmatch(c.path, path)), None)


def _listed(value: object) -> list[object]:
    items = [] if value is None else elements(value)
    return [value] if items is None else items


def _prefixed(prefix: str, value: object) -> object:
    if isinstance(value, Text):
        return generated(prefix + value.string)
    return Unknown(prefix=prefix)


def program_options(call: Call) -> Items:
    """cuda.core's ProgramOptions, as a list of flags."""
    flags: list[object] = [] if call.complete else [Unknown()]
    for name, prefix in OPTION_FIELDS.items():
        value = call.keywords.get(name)
        is_pair = prefix == "-D" and isinstance(value, Items) and not value.mutable
        for item in [value] if is_pair else _listed(value):
            parts = [constant(part) for part in _listed(item)]
            word = None if None in parts else generated("=".join(map(str, parts)))
            flags.append(_prefixed(prefix, word))
    return Items(flags)


def _needs_macros(code: str) -> bool:
    """Whether the code has an #if, or a name in capitals that it never declares."""
    code = strip_comments(code)
    used = set(re.findall(r"\b[A-Z][A-Z0-9_]*\b", code))
    declared = set(re.findall(r"\b(?!return)\w+[ \t*&]+([A-Z][A-Z0-9_]*)\b", code))
    return bool(used - declared - {"C", "NULL"} or re.search(r"#\s*if", code))


def known_flags(code: str, options: list[object]) -> list[str]:
    """Raises Skip if an option that the code may need is not known."""
    words: list[str] = []
    for option in options:
        if isinstance(option, Text):
            # One string often holds several options.
            words += re.split(r"\s+(?=-)", option.string)
            continue
        start = option.prefix if isinstance(option, Unknown) else ""
        if words and words[-1] in ("-D", "-U", "-I"):
            start = words.pop()
        macro = re.match(r"(?:-D|--define-macro)[ =]*(\w+)=", start)
        may_define = re.match(r"-?-?$|-[DU]|--(un)?def", start)
        if macro[1] in code if macro else may_define and _needs_macros(code):
            raise Skip("its macros are set at run time")
        if re.match(r"$|-I|--incl", start) and re.search(INCLUDE + '"', code):
            raise Skip("its include folders are set at run time")
    if {"-default-device", "--device-as-default-execution-space"} & set(words):
        raise Skip("it is compiled with -default-device, which Clang lacks")
    return parsing_flags(words)


def _is_set(value: object) -> bool:
    if value is not None and constant(value) is None:
        raise Skip("its options are set at run time")
    return bool(constant(value))


def _assemble(library: str, code: object, arguments: dict[str, object]) -> Text:
    parts = _listed(code)
    texts = [part for part in parts if isinstance(part, Text)]
    if Oversized in roots_of(parts):
        raise OverflowError
    if len(texts) < len(parts):
        raise Skip(BUILT_AT_RUN_TIME)
    texts = [text for part in texts for text in (part, generated("\n"))][:-1]
    if library == "torch" and not _is_set(arguments.get("no_implicit_headers")):
        texts.insert(0, generated(TORCH_HEADERS))
    if library == "pycuda" and not _is_set(arguments.get("no_extern_c")):
        texts = [generated('extern "C" {\n'), *texts, generated("\n}\n")]
    text = concatenate(texts)
    if library in ("cupy", "nvrtc"):
        # NVRTC has no host headers, so sources declare these in ways that would clash.
        names = HOST_TYPEDEF.findall(strip_comments(text.string))
        renames = "".join(f"#define {name} {name}_\n" for name in names)
        text = concatenate([generated(renames), text])
    if constant(arguments.get("translate_cucomplex")):
        raise Skip("it needs CuPy's own version of cuComplex.h")
    if header := OWN_HEADER.search(text.string):
        raise Skip(f"it includes '{header[1]}', which only its library can supply")
    return text


class Compilations:
    """Turns the calls that compile into sources, or into reasons to skip them."""

    def __init__(self, results: Results) -> None:
        self.results = results
        # The offsets of the kernels that reached a compiler.
        self.reached: set[object] = set()
        self._sources: dict[object, Source] = {}
        self._compiled: set[int] = set()
        self._latest: Module | None = None

    def compile(self, compiler: Compiler, call: Call) -> object:
        names = compiler.parameters.split()
        arguments = {name: call.get(i, name) for i, name in enumerate(names)}
        arguments = {**call.keywords, **arguments}
        code = arguments["cuda_sources" if compiler.library == "torch" else names[0]]
        if not _listed(code) or constant(arguments.get("code_type")) in ("ptx", "nvvm"):
            return Unknown()
        self.reached |= roots_of([code])
        self._latest = None
        options = _listed(
            arguments.get("options", None if call.complete else Unknown())
        )
        options = options + _listed(arguments.get("extra_cuda_cflags"))
        for paths in ("include_dirs", "extra_include_paths"):
            options += [_prefixed("-I", path) for path in _listed(arguments.get(paths))]
        try:
            text = _assemble(compiler.library, code, arguments)
            flags = known_flags(text.string, options)
            # nvrtcCreateProgram can be given headers as strings.
            if names == ["src"] and _listed(call.get(3, "headers")):
                raise Skip("its headers are passed as strings")
        except (Skip, OverflowError) as reason:
            if call.offset not in self._compiled:
                self.results.skipped[call.offset] = (
                    str(reason) or "its source is too long"
                )
            return Unknown()
        flags = TORCH_FLAGS + flags if compiler.library == "torch" else flags
        key = (text.string, *(run.start for run in text.runs), *flags)
        if key not in self._sources:
            self._sources[key] = Source(text, call.offset, flags=flags)
            self.results.sources.append(self._sources[key])
        self._compiled.add(call.offset)
        self.results.skipped.pop(call.offset, None)
        self._latest = module = Module(compiler.library, self._sources[key])
        self._instantiate(module, arguments.get("name_expressions"))
        if arguments.get("enable_cooperative_groups"):
            return Unknown()  # Its launches are not those of <<<>>>.
        if compiler.library == "cupy" and isinstance(
            name := arguments.get("name"), Text
        ):
            return Kernel(module, name.string)
        # cuda.bindings returns a status first.
        return Items([Unknown(), module]) if "Create" in compiler.path else module

    def call_method(self, module: Module, name: str, call: Call) -> object:
        first = call.get(0, "name")
        if name == "get_function" and isinstance(first, Text):
            return Kernel(module, first.string)
        if name == "compile":
            self._instantiate(module, call.get(1, "name_expressions"))
            if not isinstance(first, Text):
                self.add_options(module, call.get(0, "options"))
        return Unknown()

    def add_options(self, module: Module, options: object) -> None:
        """NVRTC is given its options in a second call."""
        source = module.source
        try:
            flags = known_flags(source.text.string, _listed(options))
            source.flags = source.flags or flags
        except Skip as reason:
            self.results.skipped[source.offset] = str(reason)
            if source in self.results.sources:
                self.results.sources.remove(source)

    def call_nvrtc(self, name: str, call: Call) -> None:
        module = call.get(0, "prog")
        if isinstance(module, Unknown):
            # The program went through a function that checks the status.
            module = self._latest
        if isinstance(module, Module) and name == "nvrtcCompileProgram":
            self.add_options(module, call.get(2, "options"))
        if isinstance(module, Module) and name == "nvrtcAddNameExpression":
            self._instantiate(module, call.get(1, "name_expression"))

    @staticmethod
    def _instantiate(module: Module, names: object) -> None:
        for name in _listed(names):
            if isinstance(name, Text) and "<" in name.string:
                module.source.instantiations[name.string.lstrip("&")] = name.offset()
