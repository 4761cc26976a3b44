"""One run of training: its steps, its progress bar, and the checkpoint from which it resumes."""

import json
import time
from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path

from spellcorr.progress import progress
from spellcorr.storage.arrays import Arrays, Meta, load_arrays, save_arrays

MARKS = 40  # how many times a run measures itself and saves
PATIENCE = 60  # the most seconds between saves

type Report = Callable[[str], None]


class TrainingRun:
    """`identity` is all that decides the result. A run resumes only from a checkpoint with the same."""

    def __init__(self, target: Path, stage: str, steps: int, identity: object, report: Report) -> None:
        self.stage, self.total, self.report = stage, steps, report
        digest = sha256(json.dumps([stage, steps, identity]).encode()).hexdigest()[:12]
        self.path = target.with_name(f"{target.stem}.{digest}.checkpoint")
        self.state: Meta = {"step": 0, "seconds": 0.0, "curve": []}
        self.saved: Arrays = {}
        if self.path.exists():
            meta, self.saved = load_arrays(self.path, "delete the file to start afresh")
            self.state = {key: meta[key] for key in self.state}
            report(f"{stage}: resuming after step {self.state['step']} of {steps}")

    def steps(self, arrays: Callable[[], Arrays], measure: Callable[[], dict[str, float]] = dict) -> Iterator[int]:
        """The steps that are left. `arrays` gives what is to be saved, and `measure` a point of the curve."""
        started, due = time.process_time() - self.state["seconds"], time.monotonic() + PATIENCE
        left = range(self.state["step"], self.total)
        with progress(left, desc=self.stage, unit="step") as bar:
            for step in bar:
                yield step
                marked = (step + 1) * MARKS // self.total > step * MARKS // self.total
                point = measure() if marked else {}
                if point:
                    self.state["curve"].append({"step": step + 1, **point})
                if marked or time.monotonic() > due:
                    self.state |= {"step": step + 1, "seconds": time.process_time() - started}
                    save_arrays(self.path, self.state, arrays())
                    due = time.monotonic() + PATIENCE
                if marked:
                    bar.clear()
                    losses = "".join(f", {name} loss {loss:.3f}" for name, loss in point.items())
                    self.report(f"{self.stage}: step {step + 1} of {self.total}{losses}")

    def forget(self) -> None:
        self.path.unlink(missing_ok=True)
