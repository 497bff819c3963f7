"""Steps that run in processes of their own, and so give all their memory back."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process

from generator.support.errors import BuildError


def run_apart(*steps: Callable[[], None]) -> None:
    """Run the steps at the same time, and raise the first one's error here."""
    try:
        with ProcessPoolExecutor(len(steps), get_context("spawn"), initializer=_end_with_parent) as pool:
            for job in [pool.submit(step) for step in steps]:
                job.result()
    except BrokenExecutor:
        raise BuildError("a step of the build was killed; the machine may be out of memory") from None


def _end_with_parent() -> None:
    """A killed build's workers would otherwise go on writing, then wait for ever."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
