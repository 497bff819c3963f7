"""The build's time and memory, and the memory that `serve` keeps."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import psutil

from generator.runtime.pyodide import PYODIDE
from generator.scripts.bundle import ESBUILD

SAMPLE_SECONDS = 0.05


@contextmanager
def cold_cache():
    """An environment whose cache holds the downloads and nothing else."""
    with TemporaryDirectory() as cache:
        for package in (PYODIDE, ESBUILD):
            shutil.copy(package.fetch(), cache)
        yield os.environ | {"PARAVENT_CACHE": cache}


def paravent(*arguments, **options):
    return psutil.Popen([sys.executable, "-m", "generator", *arguments], stderr=subprocess.PIPE, text=True, **options)


def resident_mb(process):
    """With all its descendants. A page that two of them share counts twice."""
    total = 0
    for member in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += member.memory_info().rss
    return total / 1e6


def timed_build(site, environment):
    start, peak = time.perf_counter(), 0
    with paravent("build", "--out", site, env=environment) as build:
        while build.poll() is None:
            peak = max(peak, resident_mb(build))
            time.sleep(SAMPLE_SECONDS)
        assert build.returncode == 0, build.stderr.read()
    return time.perf_counter() - start, peak


def build_times(site):
    with cold_cache() as environment:
        seconds, peak = timed_build(site, environment)
        yield "Whole build, nothing cached but the downloads", f"{seconds:.1f} s"
        yield "Peak memory of that build, all its processes together", f"{peak:.0f} MB"
        seconds, _ = timed_build(site, environment)
        yield "Whole build, warm", f"{seconds:.1f} s"


def serving_memory():
    with (
        cold_cache() as environment,
        TemporaryDirectory() as temporary,
        paravent("serve", "--port", "0", env=environment | {"TMPDIR": temporary}, stdout=subprocess.PIPE) as server,
    ):
        try:
            announcement = server.stdout.readline()
            assert announcement, server.stderr.read()
            address = next(word for word in announcement.split() if word.startswith("http://"))
            for path in ("fr/", "paravent.zip"):
                with urlopen(address + path) as response:
                    response.read()
            yield "Memory of `serve` after such a build", f"{resident_mb(server):.0f} MB"
        finally:
            server.terminate()


def figures(site):
    """Leaves the built site in `site`."""
    yield from build_times(site)
    yield from serving_memory()
