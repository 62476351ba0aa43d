"""Arithmetic on a row of RACK_PLACES 16-bit numbers at once, which Numba does not find by itself.

These are plain LLVM vector instructions, so they compile for any processor.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from lexiconia.engine.kernels.layout import RACK_PLACES
from lexiconia.engine.kernels.records import Ints

_ROW = ir.VectorType(ir.IntType(16), RACK_PLACES)
_WIDE_ROW = ir.VectorType(ir.IntType(32), RACK_PLACES)
_ALIGN = 2  # Bytes. A row may start anywhere in a record.
_HIGHEST = 2**15 - 1


def _address(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(data, _ROW.as_pointer())


def _dot(context: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        rows = [
            builder.sext(builder.load(_address(context, builder, *row), align=_ALIGN), _WIDE_ROW)
            for row in zip(signature.args, args, strict=True)
        ]
        add_up = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{RACK_PLACES}i32",
            fnty=ir.FunctionType(_WIDE_ROW.element, [_WIDE_ROW]),
        )
        return builder.sext(builder.call(add_up, [builder.mul(*rows)]), ir.IntType(64))

    return types.int64(first, second), generate


def _insert_sorted(context: Any, row: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        def pick(order: str, first: Any, second: Any) -> Any:
            return builder.select(builder.icmp_signed(order, first, second), first, second)

        address = _address(context, builder, signature.args[0], args[0])
        old = builder.load(address, align=_ALIGN)
        # Each place gets the middle one of its own number, that of the place before and the new.
        one_on = _WIDE_ROW([RACK_PLACES, *range(RACK_PLACES - 1)])
        before = builder.shuffle_vector(old, _ROW(_HIGHEST), one_on)
        alone = builder.insert_element(
            old, builder.trunc(args[1], _ROW.element), _WIDE_ROW.element(0)
        )
        everywhere = builder.shuffle_vector(alone, alone, _WIDE_ROW(0))
        builder.store(pick(">", old, pick("<", before, everywhere)), address, align=_ALIGN)

    return types.void(row, types.int64), generate


dot: Callable[[Ints, Ints], int] = intrinsic(_dot)  # The sum of the products, place by place.
# Adds a number to a row that is in falling order. The lowest drops out.
insert_sorted: Callable[[Ints, int], None] = intrinsic(_insert_sorted)
