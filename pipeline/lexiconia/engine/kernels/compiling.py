"""The decorators that make a function a kernel, and the cache of the compiled code.

The cache's hooks and the option `_nrt` are private to Numba, so check them with each new version.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from lexiconia.engine import cache
from lexiconia.errors import MissingExtraError

try:
    import numba
    from numba import types
    from numba.core import compiler, serialize
    from numba.core.caching import NullCache
except ImportError as error:
    raise MissingExtraError("engine", "Numba") from error

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_key(folder: Path) -> str:
    """Hash all sources in and below a folder, and the Python and Numba that compile them.

    Numba does not notice when a callee in another file changes, so any change must get a new cache.
    """
    compilers = f"{sys.version_info[:2]} {numba.__version__} {numba.config.BOUNDSCHECK}"
    digest = hashlib.sha256(compilers.encode())
    for path in sorted(folder.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


CACHE_KEY = _cache_key(Path(__file__).parent)


class _KernelCache(NullCache):
    """One kernel's compiled code, in our own cache.

    Numba's cache must be writable even to be read, and aborts the process on a damaged file.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        assert function.__module__.startswith(f"{__package__}."), "CACHE_KEY covers only kernels/"
        module = function.__module__.removeprefix(f"{__package__}.")
        self._kernel = f"{module}.{function.__qualname__}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        stored = cache.load(self._name(signature, context.codegen()))
        if stored is None:
            cache.announce_compiling()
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


def uncompiled(function: Function) -> Function:
    """A kernel as plain Python. Of the kernels that it calls, only those that run get compiled."""
    return cast(Function, getattr(function, "py_func", function))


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
