"""Writes a program whose kernel computes seeded random index expressions.

It prints them as a table for `cuda-tidy table --expect`. nvcc builds it for a GPU,
and a C++ compiler for the CPU. Expressions are evaluated here only in order to
leave out those whose behaviour is undefined, or that are nearly constant.
"""

import operator
import random
import sys

COUNT, BLOCKS, THREADS = 256, 3, 32
INT, UNSIGNED = (32, True), (32, False)
TYPES = [(bits, signed) for bits in (16, 32, 64) for signed in (True, False)]
POINTS = [(block, thread) for block in range(BLOCKS) for thread in range(THREADS)]
OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
    "<<": operator.lshift,
    ">>": operator.rshift,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<": operator.lt,
    ">=": operator.ge,
    "==": operator.eq,
}


def spell(kind):
    return f"{'' if kind[1] else 'u'}int{kind[0]}_t"


def wrap(value, kind):
    half = kind[1] << (kind[0] - 1)
    return (value + half) % (1 << kind[0]) - half


def cast(expression, kind):
    text, _, values = expression
    return f"({spell(kind)})({text})", kind, [wrap(v, kind) for v in values]


def leaf():
    constant = random.choice([1, 2, 3, 5, 7, 16, 31, 90, 255, 40000, -1, -13, 1 << 30])
    return random.choice(
        [
            ("threadIdx.x", UNSIGNED, [thread for _, thread in POINTS]),
            ("(int)threadIdx.x", INT, [thread for _, thread in POINTS]),
            ("blockIdx.x", UNSIGNED, [block for block, _ in POINTS]),
            ("blockDim.x", UNSIGNED, [THREADS] * len(POINTS)),
            *[(f"({constant})", INT, [constant] * len(POINTS))] * 2,
        ]
    )


def promote(*kinds):
    return max([INT, *kinds], key=lambda kind: (kind[0], not kind[1]))


def binary(symbol, left, right):
    """Returns None where C leaves the result undefined."""
    shifts = symbol in ("<<", ">>")
    kind = promote(left[1]) if shifts else promote(left[1], right[1])
    values = []
    for a, b in zip(left[2], right[2], strict=True):
        a, b = wrap(a, kind), b if shifts else wrap(b, kind)
        if shifts and (not 0 <= b < kind[0] or (symbol == "<<" and a < 0)):
            return None
        if symbol in "/%" and b in (0, -1):
            return None
        values.append(int(OPERATORS[symbol](a, b)))
        if kind[1] and wrap(values[-1], kind) != values[-1]:
            return None
    result = INT if symbol in ("<", ">=", "==") else kind
    return f"({left[0]} {symbol} {right[0]})", result, [wrap(v, kind) for v in values]


def expression(depth):
    while depth:
        form, left = random.random(), expression(depth - 1)
        if form < 0.25:
            return cast(left, random.choice(TYPES))
        right = expression(random.randrange(depth))
        if form < 0.35:
            test, kind = condition(), promote(left[1], right[1])
            values = [
                wrap(a if c else b, kind)
                for c, a, b in zip(test[2], left[2], right[2], strict=True)
            ]
            return f"({test[0]} ? {left[0]} : {right[0]})", kind, values
        if made := binary(random.choice(list(OPERATORS)), left, right):
            return made
    return leaf()


def condition():
    return binary(random.choice(["<", ">="]), expression(1), leaf())


def varied():
    while len(set((made := expression(4))[2])) < 4:
        pass
    return made


random.seed(int(sys.argv[1]))
variables = [random.choice(TYPES) for _ in range(COUNT)]
print("""#include <cstdint>
#include <cstdio>
#ifndef __CUDACC__
#define __global__
struct { unsigned x; } threadIdx, blockIdx, blockDim;
#endif
__global__ void indices(long long *out) {""")
print(f"  out += (blockIdx.x * {THREADS} + threadIdx.x) * {COUNT};")
for number, kind in enumerate(variables):
    print(f"  {spell(kind)} v{number} = {varied()[0]};")
    if number % 4 == 0:
        print(f"  if {condition()[0]} v{number} ^= {varied()[0]};")
    print(f"  out[{number}] = v{number};")
names = ",".join(f"v{number}" for number in range(COUNT))
signs = ",".join(str(int(signed)) for _, signed in variables)
print(f"""}}
int main() {{
  static long long out[{len(POINTS) * COUNT}];
#ifdef __CUDACC__
  long long *device;
  cudaMalloc(&device, sizeof out);
  indices<<<{BLOCKS}, {THREADS}>>>(device);
  if (cudaMemcpy(out, device, sizeof out, cudaMemcpyDeviceToHost))
    return 1;
#else
  blockDim.x = {THREADS};
  for (blockIdx.x = 0; blockIdx.x < {BLOCKS}; ++blockIdx.x)
    for (threadIdx.x = 0; threadIdx.x < {THREADS}; ++threadIdx.x)
      indices(out);
#endif
  const int isSigned[] = {{{signs}}};
  printf("blockIdx.x,threadIdx.x,{names}\\n");
  for (int t = 0; t < {len(POINTS)}; ++t) {{
    printf("%d,%d", t / {THREADS}, t % {THREADS});
    for (int v = 0; v < {COUNT}; ++v)
      printf(isSigned[v] ? ",%lld" : ",%llu", out[t * {COUNT} + v]);
    printf("\\n");
  }}
}}""")
