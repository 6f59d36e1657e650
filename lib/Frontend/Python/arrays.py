# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The sizes of the arrays that NumPy, CuPy and PyCUDA make."""

from __future__ import annotations

import re

from arithmetic import as_numbers, build, literal, product, to_integer
from mapped import Text
from values import Array, Call, Imported, Input, Items, Number, Shape, Unknown, elements

# The C++ type of the same size, and that size.
DTYPES = {
    **dict.fromkeys(["int8", "uint8", "bool", "bool_", "ubyte"], ("char", 1)),
    **dict.fromkeys(["int16", "uint16", "float16"], ("short", 2)),
    **dict.fromkeys(["int32", "uint32", "intc", "uintc"], ("int", 4)),
    **dict.fromkeys(["int64", "uint64", "int", "intp", "uintp"], ("long", 8)),
    **dict.fromkeys(["float32", "single"], ("float", 4)),
    **dict.fromkeys(["float64", "double", "float"], ("double", 8)),
    "bytes": ("char", 1),
    "complex64": ("float2", 8),
    "complex128": ("double2", 16),
}
LIBRARY = re.compile(r"(?:numpy|cupy|pycuda\.(?:gpuarray|driver|curandom))\.(.*)")
# Each function's positions for the shape and the dtype, and its default dtype.
FROM_SHAPE = {
    **dict.fromkeys(["zeros", "ones", "empty", "GPUArray"], (0, 1, "float64")),
    **dict.fromkeys(["pagelocked_empty", "pagelocked_zeros"], (0, 1, None)),
    **dict.fromkeys(["random.random", "random.standard_normal"], (0, 1, "float64")),
    **dict.fromkeys(["random.uniform", "random.normal"], (2, 3, "float64")),
    **dict.fromkeys(["random.randint", "random.integers"], (2, 3, "int64")),
    "linspace": (2, 5, "float64"),
    "full": (0, 2, None),
    "rand": (0, 1, "float32"),
}
COPIES = {"array", "copy", "to_gpu", "to_gpu_async", "to_device", "mem_alloc_like"}
COPIES |= {"In", "Out", "InOut", "asnumpy", "empty_like", "zeros_like", "ones_like"}
COPIES |= {"asarray", "ascontiguousarray"}


def _dtype(value: object, default: str | None = None) -> str | None:
    if value is None:
        return default
    name = value.string if isinstance(value, Text) else ""
    if isinstance(value, Imported) and re.match(r"numpy|cupy|builtins", value.path):
        name = value.path.rpartition(".")[2]
    return name if name in DTYPES else None


def _shape(value: object) -> tuple[Number, ...] | Input | None:
    if isinstance(value, Shape):
        return value.owner
    listed = elements(value)
    shape = as_numbers([value] if listed is None else listed)
    return None if shape and any((n.value or 0) < 0 for n in shape) else shape


def _as_array(value: object, offset: int) -> Array:
    if isinstance(value, Array):
        return value
    if isinstance(value, Input):
        return Array(value, None, offset)
    listed = as_numbers(elements(value))
    if listed and all(number.value is not None for number in listed):
        return Array((literal(len(listed)),), "int64", offset)
    return Array(None, None, offset)


def _copy(value: object, dtype: object, offset: int) -> Array:
    array = _as_array(value, offset)
    return Array(array.shape, _dtype(dtype, array.dtype), offset)


def _scalar(dtype: str, value: object) -> object:
    number = to_integer("int", value)
    if not isinstance(number, Number) or "int" not in dtype:
        return Unknown(value)
    bits = 8 * DTYPES[dtype][1] - (not dtype.startswith("u"))
    fits = bits > 30 if number.value is None else 0 <= number.value < 1 << bits
    return number if fits else Unknown(value)


def call_function(path: str, call: Call) -> object:
    """None if the function is not one of those that make arrays or scalars."""
    library = LIBRARY.fullmatch(path)
    if not library or not call.complete:
        return None
    name, first, at = library[1], call.get(0), call.offset
    if name in DTYPES:
        if isinstance(first, Array) or elements(first):
            return _copy(first, Imported(path), at)
        return _scalar(name, first)
    if name == "dtype":
        return Imported(f"numpy.{_dtype(first)}")
    if name in ("random.default_rng", "random.RandomState"):
        return Imported("numpy.random")
    if name == "prod" and len(call.arguments()) == 1:
        return product(elements(first) or [Unknown(first)])
    if name in FROM_SHAPE:
        shape, dtype, default = FROM_SHAPE[name]
        keyword = next((k for k in ("size", "num") if k in call.keywords), "shape")
        extents = _shape(call.get(shape, keyword))
        return Array(extents, _dtype(call.get(dtype, "dtype"), default), at)
    if name in ("random.rand", "random.randn"):
        element = _dtype(call.get(None, "dtype"), "float64")
        return Array(as_numbers(call.positional), element, at)
    if name == "arange" and call.keywords.keys() <= {"dtype"}:
        bounds = call.positional
        count = build("-", bounds[1], first) if len(bounds) == 2 else first
        extents = _shape(Items([count])) if len(bounds) < 3 else None
        return Array(extents, _dtype(call.get(3, "dtype"), "int64"), at)
    if name == "mem_alloc":
        return Array(_shape(Items([first])), "bytes", at)
    if name in COPIES and not {"shape", "ndmin"} & call.keywords.keys():
        return _copy(first, call.get(1, "dtype"), at)
    return None


def attribute(value: Array | Input, name: str) -> object:
    array = _as_array(value, 0)
    shape = array.shape
    if name == "dtype" and array.dtype:
        return Imported(f"numpy.{array.dtype}")
    if name == "itemsize" and array.dtype:
        return literal(DTYPES[array.dtype][1])
    if name in ("dtype", "itemsize", "ndim", "flags", "device", "is_cuda"):
        return Unknown()  # A test of these rules out no size.
    if name in ("gpudata", "data", "ptr"):
        if isinstance(value, Input):
            return value
        return Array(None, None, value.offset, base=value.base or value)
    if name == "shape" and shape is not None:
        return Shape(shape) if isinstance(shape, Input) else Items(shape)
    if name == "size" and shape is not None:
        return shape.measure("size") if isinstance(shape, Input) else product(shape)
    if name == "nbytes" and array.dtype:
        return build("*", attribute(array, "size"), attribute(array, "itemsize"))
    return Unknown(value)


def call_method(value: Array | Input, name: str, call: Call) -> object:
    array = _as_array(value, call.offset)
    if name == "astype":
        return _copy(array, call.get(0, "dtype") or Unknown(), call.offset)
    if name in ("copy", "get"):
        return _copy(array, None, call.offset)
    if name == "resize":
        array.shape = None
    flat = _shape(attribute(array, "size"))
    if name == "flatten":
        return Array(flat, array.dtype, call.offset)
    if name in ("ravel", "reshape"):
        given = call.get(0) if len(call.positional) == 1 else Items(call.positional)
        shape = flat if name == "ravel" else _shape(given)
        return Array(shape, array.dtype, array.offset, base=array.base or array)
    return Unknown(value, *call.arguments())


def scale(array: Array, factor: object, offset: int) -> object:
    """Arithmetic with a plain number keeps the shape, and a floating type."""
    if not isinstance(factor, float) and not isinstance(factor, Number):
        return Unknown(array, factor)
    # A named integer may be a NumPy scalar, which widens the result.
    is_plain = isinstance(factor, float) or not factor.roots
    keeps = array.dtype == "float64" or (array.dtype == "float32" and is_plain)
    return Array(array.shape, array.dtype if keeps else None, offset)


def length(value: object) -> object:
    if (listed := elements(value)) is not None:
        return literal(len(listed))
    if isinstance(value, (Array, Input)):
        return subscript(attribute(value, "shape"), literal(0))
    return Unknown(value)


def subscript(value: object, index: object) -> object:
    position = index.value if isinstance(index, Number) else None
    listed = elements(value)
    if isinstance(position, int):
        if isinstance(value, Shape):
            return value.owner.measure("shape", position)
        if listed and -len(listed) <= position < len(listed):
            return listed[position]
    mapping = value.mapping() if isinstance(value, Items) else None
    key = index.string if isinstance(index, Text) else position
    return (mapping or {}).get(key, Unknown(value, index))
