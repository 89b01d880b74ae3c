"""Starts Java at its first use, and converts what crosses the border."""

import functools
import gc
import os
import shlex
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import jpype
import jpype.config
import numpy as np
from numpy.typing import DTypeLike, NDArray

P = ParamSpec("P")
T = TypeVar("T")

_LIB = Path(__file__).parent / "lib"
_NEEDS_JAVA = "inarow needs Java 17 or newer, but {}. Install one, or set JAVA_HOME to its folder."
_FORKED = (
    "Java does not survive a fork, and this process was forked after it had started. Use the start method 'spawn' or"
    " 'forkserver' of multiprocessing, or fork before the first call to inarow."
)
_OPTIONS = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xrs",  # Leaves Ctrl-C and the other signals to Python.
    "-XX:+UseSerialGC",
    "-XX:MaxRAMPercentage=50",
    "-XX:+UseTransparentHugePages",
    "-XX:-UsePerfData",
    "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",  # Lets the engines load the Vector API.
    "-Xlog:disable",
    "-Xlog:all=error:stderr",
    "--enable-native-access=ALL-UNNAMED",
]

_starting = threading.Lock()
_is_ready = False
_is_forked = False


def _start() -> None:
    global _is_ready
    with _starting:
        if _is_ready:
            return
        for jar in sorted(_LIB.glob("*.jar")):
            jpype.addClassPath(jar)
        if not jpype.isJVMStarted():
            try:
                library = jpype.getDefaultJVMPath()
            except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException) as missing:
                raise RuntimeError(_NEEDS_JAVA.format("none was found")) from missing
            jpype.startJVM(library, *_OPTIONS, *shlex.split(os.environ.get("JAVA_OPTS", "")), interrupt=False)
        if (version := jpype.getJVMVersion()[0]) < 17:
            raise RuntimeError(_NEEDS_JAVA.format(f"the one found is Java {version}"))
        jpype.JClass("java.lang.System").setProperty("inarow.proofs", str(_LIB))
        _is_ready = True


def _abandon_java() -> None:
    """A forked child has none of Java's threads, so whatever waited for one would hang: a collection, or the exit."""
    global _is_forked
    if jpype.isJVMStarted():
        _is_forked = True
        jpype.config.onexit = False
        gc.callbacks[:] = [each for each in gc.callbacks if getattr(each, "__module__", None) != "_jpype"]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_java)


def calls_java(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a way into Java. It makes sure that Java runs, and turns a refusal of input into a ValueError."""

    @functools.wraps(function)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        if _is_forked:
            raise RuntimeError(_FORKED)
        if not _is_ready:
            _start()
        try:
            return function(*args, **kwargs)
        except jpype.JException as failure:
            if isinstance(failure, java("input.InputException")):
                raise ValueError(str(failure.getMessage())) from None
            if isinstance(failure, jpype.JClass("java.lang.OutOfMemoryError")):
                raise MemoryError("Java is out of memory. Give it more, as in JAVA_OPTS=-Xmx16g.") from failure
            raise

    return guarded


@functools.cache
def java(name: str) -> Any:
    """Returns a class by its name under dev.inarow."""
    return jpype.JClass(f"dev.inarow.{name}")


def array_of(buffer: Any, dtype: DTypeLike, *row_shape: int) -> NDArray[Any]:
    """Returns an array that shares its memory with one of Java's direct buffers, and keeps that alive."""
    flat = np.frombuffer(buffer, dtype) if buffer.capacity() else np.empty(0, dtype)
    return flat.reshape(-1, *row_shape)


def optional(value: Any, convert: Callable[[Any], T]) -> T | None:
    """Converts what any of Java's Optional classes holds."""
    return convert(value.orElseThrow()) if value.isPresent() else None


def word(constant: Any) -> Any:
    """Spells a Java enum as the command line's JSON does."""
    return str(constant.name()).lower().removesuffix("_wins")


def whole(name: str, value: Any, least: int, most: int = 2**31 - 1) -> int:
    """Checks an argument that must be an integer."""
    if not isinstance(value, int | np.integer) or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}.")
    return int(value)


def seed_of(value: Any) -> int:
    """Takes any seed that NumPy does, and wraps it to Java's long."""
    return whole("seed", value, 0, 2**128) % 2**63


def budget_of(
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    base: Any = None,
) -> Any:
    """Returns Java's standard budget, or another, with the limits that are given."""
    budget = java("job.Budget").standard() if base is None else base
    if time is not None:
        if not isinstance(time, int | float | np.number) or not 0 < time < 1e9:
            raise ValueError(f"time must be a number of seconds above 0, not {time!r}.")
        budget = budget.withTime(jpype.JClass("java.time.Duration").ofNanos(max(1, round(float(time) * 1e9))))
    if nodes is not None:
        budget = budget.withNodes(whole("nodes", nodes, 1, 2**63 - 1))
    if threads is not None:
        budget = budget.withThreads(whole("threads", threads, 1))
    if memory is not None:
        budget = budget.withMemory(whole("memory", memory, 1, 2**63 - 1))
    return budget


def roomy_budget() -> Any:
    """Returns the default for a job that keeps every position, and takes only what it needs: 2 GB or half the heap."""
    return budget_of(memory=min(2 << 30, int(jpype.JClass("java.lang.Runtime").getRuntime().maxMemory()) // 2))
