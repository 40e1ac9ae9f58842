"""Long work on an archive, spread over the machine's cores behind a progress bar."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")
R = TypeVar("R")

# Each worker comes to hold its own copy of part of the history.
_MOST_WORKERS = 8
_BATCH = 50
_FEWEST_TO_SPREAD = 6 * _BATCH
_REDRAW_SECONDS = 0.1

_inherited: Callable[[int], list[Any]]


def each_result(
    work: Callable[[T], R], inputs: Sequence[T], description: str, jobs: int | None = None
) -> Iterator[R]:
    """In order. `work` may run in a forked process, so whatever else it changes is lost."""
    console = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        # Redrawing by itself takes a thread, and forking beside a thread can inherit a held lock.
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    with progress:
        task, drawn = progress.add_task(description, total=len(inputs)), time.monotonic()
        for result in _spread(work, inputs, _workers(jobs, len(inputs))):
            yield result
            progress.advance(task)
            if time.monotonic() - drawn > _REDRAW_SECONDS:
                drawn = time.monotonic()
                progress.refresh()


def _workers(jobs: int | None, inputs: int) -> int:
    # Only forking shares a loaded history. Windows cannot fork, and macOS's libraries do not survive it.
    if sys.platform != "linux" or inputs < _FEWEST_TO_SPREAD:
        return 1
    return jobs or min(_MOST_WORKERS, len(os.sched_getaffinity(0)))


def _spread(work: Callable[[T], R], inputs: Sequence[T], workers: int) -> Iterator[R]:
    if workers == 1:
        yield from map(work, inputs)
        return

    def batch(start: int) -> list[R]:
        return [work(each) for each in inputs[start : start + _BATCH]]

    # Done here, so that what is compiled or indexed on first use is inherited rather than made by each.
    yield from batch(0)
    gc.freeze()
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _become_worker, (batch,))
    try:
        yield from chain.from_iterable(pool.map(_run, range(_BATCH, len(inputs), _BATCH)))
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()


def _become_worker(batch: Callable[[int], list[Any]]) -> None:
    global _inherited
    _inherited = batch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_die_with, args=(parent,), daemon=True).start()


def _die_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


def _run(start: int) -> list[Any]:
    return _inherited(start)
