"""Runs long Java calls so that Ctrl-C stops them."""

import contextlib
import queue
from collections.abc import Callable
from concurrent import futures
from typing import Any, TypeVar

from inarow._jvm import java

T = TypeVar("T")

# Windows does not interrupt a wait, so each is short.
_POLL_SECONDS = 0.1


class Job:
    """Python handles a signal only between its own instructions. So Java works on another thread, and the caller waits.

    Meanwhile the caller runs whatever Python the work needs. A policy thus sees its own thread's state, such as
    `torch.no_grad()`, and its exceptions come out as they are.
    """

    def __init__(self) -> None:
        self._requests: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._monitor: Any = None

    def run(self, work: Callable[[Any], T]) -> T:
        """Calls `work` with a Java monitor, which any exception on this thread cancels."""
        requests = self._requests = queue.SimpleQueue()
        monitor = self._monitor = java("internal.python.Cancellation")()
        outcome: futures.Future[T] = futures.Future()
        outcome.add_done_callback(lambda _: requests.put(lambda: None))

        def task() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work(monitor))
                except BaseException as failure:
                    outcome.set_exception(failure)

        try:
            java("internal.runtime.tasks.WorkerPool").threads().execute(task)
            while not outcome.done():
                try:
                    request = requests.get(timeout=_POLL_SECONDS)
                except queue.Empty:
                    continue
                request()
        except BaseException:
            monitor.cancel()
            if not outcome.cancel():
                futures.wait([outcome])
            raise
        return outcome.result()

    def on_caller(self, function: Callable[[], T]) -> T:
        """From one of the work's threads, has the caller of `run` call a function."""
        reply: queue.SimpleQueue[T] = queue.SimpleQueue()
        monitor = self._monitor
        self._requests.put(lambda: reply.put(function()))
        while not monitor.isCancelled():
            with contextlib.suppress(queue.Empty):
                return reply.get(timeout=_POLL_SECONDS)
        raise futures.CancelledError
