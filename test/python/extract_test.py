# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Tests the program that finds the CUDA in Python files and notebooks.

Some tests lint the text that it makes, with $CUDA_TIDY or the cuda-tidy on PATH.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from textwrap import dedent

PROGRAM = Path(__file__).resolve().parents[2] / "lib" / "Frontend" / "Python"
CUDA_TIDY = os.environ.get("CUDA_TIDY", "cuda-tidy")

IMPORTS = "import math, string, sys, textwrap\nimport cupy as cp, numpy as np\n"
RUN_TIME = "its source is built at run time"
KERNELS = """
#define n_max 4
extern "C" __global__ void bare(const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] = x[i];
}
extern "C" __global__ void guarded(const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += x[i];
}
"""
MODULE = f"""{IMPORTS}
module = cp.RawModule(code='''{KERNELS}''')
bare, guarded = module.get_function("bare"), module.get_function("guarded")
"""


def extract(data, *options):
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "input"), Path(folder, "output")
        source.write_bytes(data if isinstance(data, bytes) else data.encode())
        command = [sys.executable, "-I", "-B", PROGRAM, source, output, *options]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0 and "Warning" not in done.stderr, done.stderr
        return json.loads(output.read_text())


def notebook(*cells, split=True, **options):
    """A cell that starts with '# ' is Markdown."""
    cells = [
        {
            "cell_type": "markdown" if cell.startswith("# ") else "code",
            "outputs": [{"source": "é"}],
            "source": cell.splitlines(keepends=True) if split else cell,
        }
        for cell in cells
    ]
    return json.dumps({"cells": cells, "nbformat": 4}, indent=1, **options).encode()


def texts(answer):
    return [source["text"] for source in answer["sources"]]


def reasons(answer):
    return [skip["reason"] for skip in answer["skipped"]]


def locate(source, needle):
    """The file offset of the first byte of 'needle' in the text."""
    at = source["text"].encode().index(needle.encode())
    for piece in source["pieces"]:
        for start, length, offset, size in piece["runs"]:
            if start <= at < start + length:
                return offset + (at - start) * (length == size)
    return source["offset"]


def edit(data, source, old, new):
    """Replaces text as the driver applies a fix. None if the fix is dropped."""
    low = source["text"].encode().index(old.encode())
    for piece in source["pieces"]:
        places = {}
        for start, length, offset, size in piece["runs"]:
            if length == size:
                places.update({start + i: offset + i for i in range(length)})
            places.update({start: offset, start + length: offset + size})
        ends = [places.get(at) for at in (low, low + len(old.encode()))]
        if piece["escapes"] is not None and None not in ends:
            spelled = [piece["escapes"].get(c, c) for c in new]
            if None not in spelled:
                return data[: ends[0]] + "".join(spelled).encode() + data[ends[1] :]
    return None


def lint(source):
    """The checks that warn, and 'error' for each compile error."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "source.cu")
        path.write_text(source["text"])
        command = [CUDA_TIDY, path, "--", *source["flags"]]
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    found = re.findall(r"(?:warning|error): .*\[(?:cuda|clang-\w+)-(.*)\]", done.stdout)
    assert done.returncode == 0 or found, done.stderr
    return found


class Strings(unittest.TestCase):
    def test_calls(self):
        wrapped = 'extern "C" {\nK\n}\n'
        torch = "from torch.utils import cpp_extension as e\ne.load_inline("
        headers = ["torch/types.h", "cuda.h", "cuda_runtime.h"]
        for code, text in {
            "import cupy\ncupy.RawKernel('K', 'k')": "K",
            "from cupy import RawKernel as R\nR(name='k', code='K')": "K",
            "import cupy.cuda as c\nc.compile_with_cache('K')": "K",
            "import cupy\nmake = cupy.RawModule\nmake(**{'code': 'K'})": "K",
            "try:\n import cupy\nexcept ImportError:\n cupy = None\n"
            "cupy.RawModule(code='K')": "K",
            "from pycuda.compiler import *\nSourceModule('K')": wrapped,
            "import pycuda.compiler\npycuda.compiler.compile('K')": wrapped,
            "from pycuda import compiler as c\n"
            "c.DynamicSourceModule('K', no_extern_c=True)": "K",
            torch + "'m', '', ['K', 'L'], no_implicit_headers=True)": "K\nL",
            torch + "'m', '', cuda_sources='K')": "".join(
                f"#include <{header}>\n" for header in headers
            )
            + "K",
            "from cuda.bindings import nvrtc\n"
            "nvrtc.nvrtcCreateProgram(str.encode('K'), b'k.cu', 0, [], [])": "K",
            "from cuda.core import Program\nProgram('K', code_type='c++')": "K",
            "from pynvrtc.compiler import Program\nProgram(b'K')": "K",
        }.items():
            with self.subTest(code):
                self.assertEqual(texts(extract(code)), [text])

    def test_other_calls_are_left_alone(self):
        answer = extract(
            "import cupy, mine\nfrom cuda.core import Program\n"
            "mine.RawKernel('K')\nProgram('K', 'ptx')\ncupy.RawModule(path='k.cubin')\n"
            "def f(cupy): cupy.RawKernel('K', 'k')"
        )
        self.assertEqual(answer, {"sources": [], "skipped": [], "cells": []})

    def test_operations(self):
        for expression, text in {
            "'a' \"b\" # c\n r'\\n' + T": "ab\\nfloat",
            r"'\x41\101\u00e9\N{BULLET}\d\
'": "AAé•\\d",
            "textwrap.dedent('\\n  a\\n \\n    b\\n').strip().encode()": "a\n\n  b",
            "'%s %03d %%' % (T, N)": "float 004 %",
            "'%(n)d' % dict(n=N * 2)": "8",
            "'{{{} {n:x}}}'.format(T, n=255)": "{float ff}",
            "f'{{{T}[{N + 1}] {\"x\"!r}}}' '{}'": "{float[5] 'x'}{}",
            "string.Template('$t ${n}u $$').substitute({'t': T}, n=N)": "float 4u $",
            "string.Template('$t $u').safe_substitute(t=T)": "float $u",
            "'T a; T b;'.replace('T', T)": "float a; float b;",
            "'\\n'.join(['a', T, str(N)])": "a\nfloat\n4",
        }.items():
            with self.subTest(expression):
                code = f"{IMPORTS}T, N = 'float', 4\ncp.RawModule(code=({expression}))"
                self.assertEqual(texts(extract(code)), [text])

    def test_flow(self):
        for code, expected in {
            "s = 'a'\ns += 'b'\nmake(s)\ns = 'c'\nmake(s)": ["ab", "c"],
            "for t in ('a', 'b'): make('%s;' % t)": ["a;", "b;"],
            "def f(): make(s)\ns = 'a'": ["a"],
            "s = 'a'\nmake(s)\nmake(s)": ["a"],
            "class A:\n s = 'a'\n def f(self): make(self.s)": ["a"],
            "if False: make('a')": ["a"],
            "n = 9\nif n < 4: make('%d' % n)": [],
            "s = 'a'\nif sys.flags: s = 'b'\nmake(s)": [],
            "s = 'a'\nwhile sys.flags:\n make(s)\n s += 'b'": [],
            "s = 'a'\ndef f(): make(s)\ns = 'b'": [],
            "s = 'a'\ndef f():\n global s\n s = 'b'\nmake(s)": [],
            "s = 'a'\ndef f(s): make(s)": [],
            "d = {'n': 1}\ne = d\ne['n'] = 2\nmake('%(n)d' % d)": [],
            "d = ['a']\nfor i in range(3):\n make(''.join(d))\n d.append('b')": [],
            "make(open('k.cu').read())": [],
            "make('%d' % 'a')": [],
        }.items():
            with self.subTest(code):
                answer = extract(f"{IMPORTS}def make(c): cp.RawModule(code=c)\n{code}")
                self.assertEqual(texts(answer), expected)
                self.assertEqual(reasons(answer), [] if expected else [RUN_TIME])

    def test_flags(self):
        for code, flags in {
            "cp.RawKernel('K', 'k', ('-DN=4', '--std=c++17', '-O3', '-I', 'i'))": [
                "-DN=4",
                "-std=c++17",
                "-Ii",
            ],
            "cp.RawKernel('N', 'k', (f'-arch={sys.x}', '-D A -UB'))": ["-DA", "-UB"],
            "from pycuda.compiler import SourceModule\n"
            "SourceModule('K', include_dirs=['i'])": ["-Ii"],
            "from cuda import nvrtc\n"
            "p = check(nvrtc.nvrtcCreateProgram(b'K', b'', 0, [], []))\n"
            "nvrtc.nvrtcCompileProgram(p, 1, [b'--define-macro=A'])": ["-DA"],
            "from cuda.core import Program, ProgramOptions as O\n"
            "Program('K', 'c++', O(define_macro=[('A', '1'), 'B']))": ["-DA=1", "-DB"],
        }.items():
            with self.subTest(code):
                self.assertEqual(extract(IMPORTS + code)["sources"][0]["flags"], flags)

    def test_skips(self):
        for code, reason in {
            "cp.RawKernel('a[N]', 'k', (f'-DN={sys.n}',))": "macros",
            "cp.RawKernel('a[N]', 'k', sys.options)": "macros",
            "cp.RawKernel('#include \"a.h\"', 'k', ('-I' + sys.x,))": "include folders",
            "cp.RawKernel('#include <cupy/complex.cuh>', 'k')": "cupy/complex.cuh",
            "import mine\nmine.build('__global__ void k() {}')": "reaches no call",
            "cp.RawKernel('__global__ void k() {%s}' % sys.x, 'k')": RUN_TIME,
        }.items():
            with self.subTest(code):
                answer = extract(IMPORTS + code)
                self.assertEqual(texts(answer), [])
                self.assertEqual([reason in r for r in reasons(answer)], [True])

    def test_code_is_not_run(self):
        with tempfile.TemporaryDirectory() as folder:
            extract(f"{IMPORTS}cp.RawKernel(open({folder + '/x'!r}, 'w').name, 'k')")
            self.assertEqual(os.listdir(folder), [])


class Mapping(unittest.TestCase):
    EXPRESSIONS = [
        "'''é\n\tOLD;\n'''",
        '"\\t\\u00e9" "x\\nOLD\\n"',
        "'%d %% OLD' % 1",
        "'{} {{OLD}}'.format(1)",
        "f'''{1}\n{{OLD}}'''",
        "string.Template('$a $$ OLD').substitute(a=1)",
        "textwrap.dedent('''\n    a\n    OLD\n    b''')",
        "('{} %d OLD' % 1).format(2)",
        "'T OLD'.replace('T', 'int')",
    ]

    def check(self, data, *options):
        new = "{ \"%d\\n\" '$' }\n  b"
        (source,) = extract(data, *options)["sources"]
        self.assertEqual(locate(source, "OLD"), data.index(b"OLD"))
        edited = edit(data, source, "OLD", new)
        expected = source["text"].replace("OLD", new)
        self.assertEqual(texts(extract(edited, *options)), [expected])
        return edited

    def test_scripts(self):
        for expression in self.EXPRESSIONS:
            code = f"{IMPORTS}é = 'é'; cp.RawModule(code={expression})"
            with self.subTest(expression):
                self.check(code.encode())
                self.check(("# coding: latin-1\n" + code).encode("latin-1"))
                edited = self.check(code.replace("\n", "\r\n").encode("utf-8-sig"))
                self.assertEqual(edited.count(b"\n"), edited.count(b"\r\n"))

    def test_notebooks(self):
        cells = [f"{IMPORTS}cp.RawModule(code={e})" for e in self.EXPRESSIONS]
        for cell in [*cells, "%%writefile a.cu\n// 😀\r\nOLD\r\n"]:
            with self.subTest(cell):
                self.check(notebook("# é", cell), "--notebook")
                data = notebook("# é", cell, split=False, ensure_ascii=False)
                self.check(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"), "--notebook")

    def test_edit_across_lines_of_a_cell(self):
        data = notebook("%%cuda\na\nb\nc")
        edited = edit(data, extract(data, "--notebook")["sources"][0], "a\nb", "d")
        self.assertEqual(texts(extract(edited, "--notebook")), ["d\nc"])

    def test_edits_that_are_dropped(self):
        for expression, old, new in [
            ("r'a'", "a", "\n"),
            ("r'''a'''", "a", "'"),
            ("'a%sc' % 'b'", "abc", "d"),
            ("'a%sc' % ''", "ac", "d"),
            ("'a%sc' % 'bb'", "bb", "d"),
            ("'a' 'b'", "ab", "d"),
            ("'a ret'.replace('ret', '0')", "a", "return"),
            ("'at'.replace('ret', '0')", "a", "re"),
        ]:
            with self.subTest(expression):
                data = f"{IMPORTS}cp.RawModule(code={expression})".encode()
                self.assertIsNone(edit(data, extract(data)["sources"][0], old, new))

    def test_generated_text(self):
        code = MODULE + "y = cp.zeros(8)\nbare((1,), (8,), (y, y, 8))"
        (source,) = extract(code)["sources"]
        self.assertEqual(locate(source, "cudaMalloc"), code.index("cp.zeros"))
        self.assertEqual(locate(source, "bare<<<"), code.index("bare((1"))


class Notebooks(unittest.TestCase):
    def test_files(self):
        data = notebook(
            "# %%cuda",
            "%%writefile inc/a.cuh\nA",
            "\n%%file /content/b.cu\nB",
            "%%writefile -a b.cu\nC\n",
            "%%cuda -c '-DX -O2'\nD",
            "%%cu\nE",
            '%%cuda_group_save -g shared --name "c.h"\nF',
            "%%writefile notes.txt\nG",
            "!nvcc -DN=2 -DM=$m b.cu && ./a.out -Dx",
        )
        answer = extract(data, "--notebook")
        keys = ("name", "isHeader", "text", "flags")
        self.assertEqual(
            [tuple(source[key] for key in keys) for source in answer["sources"]],
            [
                ("inc/a.cuh", True, "A", []),
                ("b.cu", False, "B\nC\n", ["-DN=2"]),
                ("", False, "D", ["-DX"]),
                ("", False, "E", []),
                ("c.h", True, "F", []),
            ],
        )
        self.assertEqual([c["number"] for c in answer["cells"]], [*range(2, 10)])
        self.assertEqual(answer["cells"][0]["text"], "%%writefile inc/a.cuh\nA")

    def test_commands(self):
        header = "%%writefile inc/a.h\nint a[N];"
        files = [header, '%%writefile a.cu\n#include "inc/a.h"']
        for command, flags in {
            "-DN={n + 1} a.cu": None,
            "-D N=$n a.cu": None,
            "-DN=$(a | b) a.cu": None,
            "$FLAGS a.cu": None,
            "-DN=2 {name}.cu": None,
            "-DN=2 -DM={m} -arch $arch a.cu -o {name}": ["-DN=2"],
            "-DN=2 *.cu": ["-DN=2"],
            "-DN=2 src/*.cu": [],
            "-I /content/inc /content/?.cu": ["-I./inc"],
        }.items():
            with self.subTest(command):
                answer = extract(notebook(*files, "!nvcc " + command), "--notebook")
                found = [source["flags"] for source in answer["sources"]]
                self.assertEqual(found, [] if flags is None else [[], flags])
                notes = ["its macros are set at run time"] * (flags is None)
                self.assertEqual(reasons(answer), notes)
        answer = extract(notebook("%%cuda -c -DN={n}\nint a[N];"), "--notebook")
        self.assertEqual(reasons(answer), ["its macros are set at run time"])

    def test_kinds_of_file(self):
        data = notebook(
            '%%writefile k.cpp\n#include "inc/sizes.def"',
            "%%writefile -a k.cpp\n" + KERNELS,
            "%%writefile /content/inc/sizes.def\nA",
            "%%writefile k.inl\nB",
            "%%writefile host.cpp\nint main() {}",
            "%%writefile k.txt\n" + KERNELS,
            "%%gpu\n" + KERNELS,
            "%%html\nC",
        )
        answer = extract(data, "--notebook")
        self.assertEqual(
            [(source["name"], source["isHeader"]) for source in answer["sources"]],
            [("k.cpp", False), ("inc/sizes.def", True), ("k.inl", True)],
        )
        self.assertEqual(
            reasons(answer),
            ["its file is not named as CUDA or C++", "%%gpu cells are not read"],
        )

    def test_indented_cell(self):
        data = notebook('\n  import cupy\n  cupy.RawModule(code="""a\n   b\nc""")')
        (source,) = extract(data, "--notebook")["sources"]
        self.assertEqual(source["text"], "a\n b\nc")
        edited = edit(data, source, "b", "d\n  e")
        self.assertEqual(texts(extract(edited, "--notebook")), ["a\n d\n  e\nc"])

    def test_exported_script(self):
        code = "!pip install cupy\nimport cupy\ncupy.RawModule(code='K')\n"
        self.assertEqual(texts(extract(code)), ["K"])
        self.assertEqual(extract(code + "= 1")["error"]["offset"], len(code))

    def test_python_cells(self):
        data = notebook(
            "!echo it's (\npip install cupy\nimport cupy as cp\nx = !ls \\\n -l\ncp?",
            "%%bash\nif then",
            "s = ('''\n!a\n%%b %d'''\n % 1)\nif x:\n    %env A=1",
            "not Python (",
            "%%time\n%time cp.RawModule(code=s)",
            "cp.RawKernel('K' 'k'",
            "%%writefile run.py\nimport cupy\ncupy.RawModule(code='L')",
        )
        answer = extract(data, "--notebook")
        self.assertEqual(texts(answer), ["\n!a\n%b 1", "L"])
        self.assertEqual(["not valid Python" in r for r in reasons(answer)], [True])


class BadInput(unittest.TestCase):
    def test_errors(self):
        for data, options, message in [
            (b"x = (", [], "not valid Python"),
            (b"x = 1\0", [], "null byte"),
            (b"\n\nx = '\xe9'", [], "not valid Python"),
            (b"# coding: none", [], "encoding"),
            (b"x = " + b"(" * 100000, [], "nested"),
            (b"cupy" + b"+1" * 20000, [], "nested"),
            (b"#" * (5 << 20), [], "larger"),
            (b"", ["--notebook"], "not a notebook"),
            (b"[" * 100000, ["--notebook"], "not a notebook"),
            (b'{"cells": [1]}', ["--notebook"], "not a notebook"),
            (b'{"worksheets": []}', ["--notebook"], "nbformat 4"),
        ]:
            with self.subTest(data[:20]):
                self.assertIn(message, extract(data, *options)["error"]["message"])

    def test_error_offset(self):
        self.assertEqual(extract("é = 1\r\nx = = 2")["error"]["offset"], 12)

    def test_growth(self):
        for step in ("s += s", "s = f'{s}{s}'", "s = s.replace('a', s)"):
            with self.subTest(step):
                code = IMPORTS + "s = 'aaaa'\n" + f"{step}\n" * 80
                answer = extract(code + "cp.RawModule(code=s)")
                self.assertEqual(reasons(answer), ["its source is too long"])
        for step in ("s *= s", "s = s ** s", "s = (s, s)", "s = 1 << s", "s += s - 1"):
            with self.subTest(step):
                code = IMPORTS + "s = 3\n" + f"{step}\n" * 200
                answer = extract(code + "cp.RawModule(code='%s' % s)")
                self.assertEqual(reasons(answer), [RUN_TIME])

    def test_calls_that_multiply(self):
        code = "".join(f"def f{i}(): " + f"f{i + 1}();" * 30 + "\n" for i in range(30))
        self.assertEqual(texts(extract(IMPORTS + code + "f0()")), [])


class Launches(unittest.TestCase):
    def source(self, code):
        (source,) = extract(MODULE + dedent(code))["sources"]
        return source

    def function(self, body, head="def run(x, n):"):
        """'body' may use a buffer 'y' of n floats."""
        lines = [head, "y = cp.empty(n, dtype=cp.float32)", *body.split("\n")]
        return self.source("\n    ".join(lines))

    def test_grids(self):
        for grid, expected in {
            "(n + 255) // 256": "(n + 255) / 256",
            "-(-n // 256)": "(n + 256 - 1) / 256",
            "math.ceil(n / 256)": "(n + 256 - 1) / 256",
            "int(np.ceil(float(n) / 256.0))": "(n + 256 - 1) / 256",
            "math.ceil(n // 256)": "n / 256",
            "int(n / 256) + 1": "n / 256 + 1",
            "min(n // (2 * 4), 9)": "n / (2 * 4) < 9 ? n / (2 * 4) : 9",
        }.items():
            with self.subTest(grid):
                text = self.function(f"bare(({grid},), (256,), (x, y, n))")["text"]
                self.assertIn(f"bare<<<dim3({expected}), dim3(256)>>>", text)

    def test_sizes(self):
        for array, size in {
            "cp.zeros((3, 5), 'float32')": "3L * 5 * sizeof(float)",
            "cp.arange(2, 9, dtype=np.int32)": "(9 - 2) * sizeof(int)",
            "cp.empty_like(np.random.rand(7))": "7 * sizeof(double)",
            "cp.asarray(np.ones(6).astype(np.uint8)).reshape(2, 3)": "6 * sizeof(char)",
            "cp.zeros(8)[2:]": None,
            "cp.zeros(8).data.ptr + 8": None,
            "cp.zeros(8, dtype=sys.dtype)": None,
            "cp.pad(cp.zeros(8), 1)": None,
        }.items():
            with self.subTest(array):
                text = self.source(f"y = {array}\nbare((1,), (1,), (y, y, 1))")["text"]
                sizes = re.findall(r"cudaMalloc\(&\w+, (.*?)\);", text)
                self.assertEqual(sizes, [size] if size else [])

    def test_launches_in_doubt(self):
        launch = "bare(((n + 255) // 256,), (256,), (x, y, n))"
        for body in [
            f"import mine\nmine.check(n)\n{launch}",
            f"assert n in (256, 512)\n{launch}",
            f"if sys.flags:\n    assert n % 256 == 0\n{launch}",
            f"n = pad(n)\n{launch}",
            f"if n % 256:\n    parser.error('no')\n{launch}",
            f"x.reshape(n // 256, 256)\n{launch}",
            f"[{launch} for _ in range(3) if n in sys.sizes]",
            "guarded((n // 256,), (256,), (x, y, n))\nfinish(y[n - 9 :])",
            f"while sys.flags:\n    {launch}\n    n //= 2",
            f"return\n{launch}",
            f"with pytest.raises(Exception):\n    {launch}",
            "bare((x.size,), (1,), (x, y, x.shape[0]))",
            "bare((1,), (1,), (x, y))",
            "bare((1,), (1,), (x, y, n), shared_mem=sys.bytes)",
            "m = 2048\nif m <= sys.limit:\n    bare((1,), (m,), (x, y, n))",
            "g = [1]\ng[0] = 2\nbare(tuple(g), (1,), (x, y, n))",
            "guarded((n // 256,), (256,), (x, y, n))\ny[n // 256 * 256 :] = 0",
            "guarded((n // 256,), (256,), (x, y, n))\nguarded(sys.g, (1,), (x, y, n))",
        ]:
            with self.subTest(body):
                self.assertNotIn("<<<", self.function(body)["text"])
        self.assertNotIn("<<<", self.function(launch, "def _run(x, n):")["text"])

    def test_findings(self):
        up, down = (
            "(-(-n // 256),), (256,), (x, y, n)",
            "(n // 256,), (256,), (x, y, n)",
        )
        for body, expected in {
            f"bare({up})": ["bounds-guard"],
            f"guarded({down})": ["grid-coverage"],
            f"guarded({up})": [],
            f"assert n % 256 == 0\nbare({up})\nguarded({down})": [],
            f"if n % 256:\n    raise ValueError\nbare({up})": [],
            f"if n % 256 == 0:\n    bare({up})\nelse:\n    guarded({up})": [],
            "b = n // 256\nif n % 256: b += 1\nguarded((b,), (256,), (x, y, n))": [],
        }.items():
            with self.subTest(body):
                self.assertEqual(lint(self.function(body)), expected)

    def test_callers_give_the_sizes(self):
        code = """
            def run(n_max):
                x, y = cp.ones(n_max, cp.float32), cp.ones(n_max, cp.float32)
                bare(((n_max + 255) // 256,), (256,), (x, y, n_max))
            """
        self.assertEqual(lint(self.source(dedent(code) + "run(1024)")), [])
        source = self.source(dedent(code) + "run(1000)")
        self.assertEqual(lint(source), ["bounds-guard"])

    def test_unknown_buffers_are_distinct(self):
        code = """
            k = cp.RawKernel('''extern "C" __global__ void k(int *a, int *b) {
              a[threadIdx.x] = b[threadIdx.x + 1]; }''', "k")
            k((1,), (32,), (cp.array(sys.a), cp.array(sys.b)))
            k((1,), (32,), (sys.c, sys.d))
            """
        self.assertEqual(lint(extract(IMPORTS + dedent(code))["sources"][0]), [])

    def test_any_parameter_types(self):
        code = """
            module = cp.RawModule(code='''
            typedef unsigned long long uint64_t;
            typedef float *Row;
            struct Pair { int a, b; };
            namespace ns {
            template <class T> __global__ void __launch_bounds__(64)
            k(const T *__restrict__ x, /* a, b */ Row y, Pair p, T s, uint64_t n) {
              printf("%d", p.a);
              if (threadIdx.x < n) y[threadIdx.x] = x[threadIdx.x] * s;
            }}''', name_expressions=["ns::k<float>", "ns::k<int>"])
            new, k = 32, module.get_function("ns::k<float>")
            x = cp.empty(new, cp.float32)
            k((1,), (64,), (x, cp.empty_like(x), sys.pair, 2.0, new))
            """
        (source,) = extract(IMPORTS + dedent(code))["sources"]
        self.assertIn("ns::k<float><<<", source["text"])
        self.assertIn("&ns::k<int>;", source["text"])
        self.assertEqual(lint(source), [])

    def test_pycuda(self):
        code = """
            import numpy as np, pycuda.driver as drv
            from pycuda import compiler, gpuarray
            class Copier:
                def __init__(self):
                    self.copy = compiler.SourceModule('''
                    __global__ void copy(float *a, float *b, float *c) {
                      extern __shared__ float s[];
                      s[threadIdx.x] = a[threadIdx.x] + b[threadIdx.x];
                      c[threadIdx.x] = s[threadIdx.x];
                    }''').get_function("copy")
                def run(self):
                    a = np.random.randn(4, 4).astype(np.float32)
                    b, c = gpuarray.to_gpu(a), drv.mem_alloc(a.nbytes)
                    self.copy(drv.In(a), b.gpudata, c, block=(16, 1, 1), shared=BYTES)
            """
        for size, expected in (("64", []), ("32", ["out-of-bounds"])):
            (source,) = extract(dedent(code).replace("BYTES", size))["sources"]
            self.assertEqual(source["text"].count("cudaMalloc"), 3)
            self.assertEqual(lint(source), expected)


if __name__ == "__main__":
    unittest.main()
