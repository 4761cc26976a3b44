"""Runs commands and measures them. A time is CPU time, which other load on the machine disturbs least."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

CORES = sorted(os.sched_getaffinity(0))
PROBES = Path(__file__).with_name("probes.py")


class Job(NamedTuple):
    command: Sequence[str | Path]
    stdin: Path = Path(os.devnull)
    prepare: Callable[[], object] = lambda: None  # before each run, untimed
    by_line: bool = False  # send a line only when the last has been answered


def pin(count: int) -> None:
    """Keep this process, and those that it starts, to so many cores."""
    os.sched_setaffinity(0, CORES[-count:])


def cpu_time(job: Job) -> float:
    job.prepare()
    with job.stdin.open("rb") as file:
        ends = (subprocess.PIPE, subprocess.PIPE) if job.by_line else (file, subprocess.DEVNULL)
        with subprocess.Popen(job.command, stdin=ends[0], stdout=ends[1]) as child:
            if child.stdin and child.stdout:
                for line in file:
                    os.write(child.stdin.fileno(), line)
                    child.stdout.readline()
                child.stdin.close()
            _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, "--check" in job.command):
        raise click.ClickException(f"{' '.join(map(str, job.command))} failed")
    return usage.ru_utime + usage.ru_stime


def wall_time(job: Job) -> float:
    start = time.perf_counter()
    cpu_time(job)
    return time.perf_counter() - start


def race(jobs: Mapping[str, Job], rounds: int, measure: Callable[[Job], float] = cpu_time) -> dict[str, float]:
    """Each job's best time. They take turns, so that a slow spell of the machine hits them all."""
    times = [{name: measure(job) for name, job in jobs.items()} for _ in range(rounds)]
    return {name: min(each[name] for each in times) for name in jobs}


def probe(python: str | Path, name: str, *arguments: object) -> Any:
    """The result of a function of `probes.py`, called in a fresh process."""
    return json.loads(subprocess.check_output([python, PROBES, name, *map(str, arguments)]))
