"""The decorator for all kernels, and the few machine instructions that Python has no word for."""

import hashlib
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from lexiconia.engine import cache
from lexiconia.errors import MissingExtraError

try:
    import numba
    from llvmlite import ir
    from numba import types
    from numba.core import cgutils, compiler, event, serialize
    from numba.core.caching import NullCache
    from numba.extending import intrinsic
except ImportError as error:
    raise MissingExtraError("engine", "Numba") from error

Function = TypeVar("Function", bound=Callable[..., Any])


def cache_key(folder: Path) -> str:
    """Hash all sources in and below a folder, and the Python and Numba that compile them.

    Numba does not notice when a callee in another file changes, so any change must get a new cache.
    """
    compilers = f"{sys.version_info[:2]} {numba.__version__} {numba.config.BOUNDSCHECK}"
    digest = hashlib.sha256(compilers.encode())
    for path in sorted(folder.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


CACHE_KEY = cache_key(Path(__file__).parent)


class _KernelCache(NullCache):
    """One kernel's compiled code, in our own cache.

    Numba's cache must be writable even to be read, and aborts the process on a damaged file.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        module = function.__module__.removeprefix(f"{__package__}.")
        self._kernel = f"{module}.{function.__qualname__}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        stored = cache.load(self._name(signature, context.codegen()))
        if stored is None:
            return None
        return compiler.CompileResult._rebuild(context, *pickle.loads(stored.data))  # noqa: SLF001

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if not compiled.library.has_dynamic_globals:  # Their addresses hold in this process only.
            content = serialize.dumps(compiled._reduce())  # noqa: SLF001
            cache.keep(self._name(signature, compiled.codegen), content)

    def _name(self, signature: Any, codegen: Any) -> str:
        """There is a file for each list of argument types and each kind of processor."""
        variant = hashlib.sha256(f"{signature} {codegen.magic_tuple()}".encode()).hexdigest()
        return f"kernels/{CACHE_KEY}/{self._kernel}-{variant[:16]}"


def kernel(function: Function) -> Function:
    """Make a function a kernel: compiled on first use, cached, and run without the GIL.

    A kernel can allocate nothing, so its caller passes in all the space that it needs.
    A recursive kernel must call itself directly and pass no literal, or its cached form crashes.
    Numba cannot type `:=` in a condition.
    """
    return _compiled(function, inline=False)


def inlined(function: Function) -> Function:
    """Make a function a small kernel that only other kernels call, and that is inlined there."""
    return _compiled(function, inline=True)


def _compiled(function: Function, inline: bool) -> Function:
    options = {"forceinline": True, "no_cpython_wrapper": True} if inline else {"nogil": True}
    # `_nrt` is a private option. It turns off reference counting, since kernels own no arrays.
    dispatcher = numba.njit(error_model="numpy", no_cfunc_wrapper=True, _nrt=False, **options)(
        function
    )
    if hasattr(dispatcher, "get_call_template"):
        dispatcher._cache = _KernelCache(function)  # noqa: SLF001
        # Numba would compile a kernel anew for each constant that is passed to it.
        template = dispatcher.get_call_template
        dispatcher.get_call_template = lambda args, kws: template(
            tuple(map(types.unliteral, args)), kws
        )
    return cast(Function, dispatcher)


@contextmanager
def when_compiling(notify: Callable[[], object]) -> Iterator[None]:
    """Call `notify` each time that a kernel is not found in the cache."""

    class Listener(event.Listener):
        def on_start(self, _: object) -> None:
            notify()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield


# An intrinsic returns its signature, and a function that writes its LLVM instructions.


def _count_bits(context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(*args)

    return types.int64(types.int64), generate


def _lowest_bit(context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(*args, cgutils.false_bit)

    return types.int64(types.int64), generate


def _prefetch(context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        data = context.make_array(array)(context, builder, args[0]).data
        address = builder.bitcast(builder.gep(data, [args[1]]), cgutils.voidptr_t)
        hints = [cgutils.int32_t(hint) for hint in _TO_READ_DATA_SOON]
        kind = ir.FunctionType(ir.VoidType(), [address.type, *(hint.type for hint in hints)])
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind), [address, *hints]
        )

    return types.void(array, types.int64), generate


def _copy(context: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        size = context.get_constant(types.int64, target.size)
        cgutils.raw_memmove(builder, *args, count=size, itemsize=1)

    return (types.void(target, source), generate) if target == source else None


def _shift_down(context: Any, value: Any, places: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.lshr(*args)

    return types.int64(types.int64, types.int64), generate


_TO_READ_DATA_SOON = (0, 3, 1)  # The arguments of llvm.prefetch.
_Record = TypeVar("_Record")
count_bits: Callable[[int], int] = intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)  # The index of the lowest set bit.
shift_down: Callable[[int, int], int] = intrinsic(_shift_down)  # As >>, filling with zeros.
copy: Callable[[_Record, _Record], None] = intrinsic(_copy)  # The second record into the first.
prefetch: Callable[[Any, int], None] = intrinsic(_prefetch)  # Starts loading one element.
wide: Callable[[float], int] = numba.int64  # Narrow fields are widened before they are passed on.
unsigned: Callable[[int], int] = numba.uint64  # Spares an index the test for being negative.
