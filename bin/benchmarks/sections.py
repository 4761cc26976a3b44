"""What is measured. A section yields the rows of one table, and its docstring is the table's title."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from statistics import median, quantiles

from archives import WRITERS
from editing import session
from huge import LOOKUPS, huge_model
from installs import aspell
from texts import LAYOUTS, SENTENCES, SHAPES, Texts, count_words
from timing import CORES, PROBES, Job, cpu_time, pin, probe, race, wall_time

from spellcorr.project.correctors import PROVIDERS
from spellcorr.providers.models import languages as bundled_languages

type Row = dict[str, str]
type Rows = Iterator[Row]

SAMPLE = 6000  # lines for symspellpy, which keeps nothing from word to word and so has one pace throughout
NORVIG_SAMPLE = 100
THESIS = 7500  # lines, which have 102,000 words
SHORT_ROUNDS = 7  # times as many rounds for a command that only starts and ends
UNITS = {"s": "{:.2f} s", "ms": "{:.0f} ms", "MB": "{:.0f} MB", "words/s": "{:,.0f} words/s"}


class Bench:
    def __init__(self, python: Path, texts: Texts, rounds: int) -> None:
        self.python, self.texts, self.rounds = python, texts, rounds
        self.command = [python.with_name("spellcorr"), "--isolated"]
        self.speeds: dict[str, dict[str, float]] = {}  # for the chart: words a second, by work and program

    def version(self) -> str:
        return subprocess.check_output([*self.command, "--version"], text=True).strip()

    def job(self, *arguments: str | Path) -> Job:
        return Job([*self.command, *arguments])

    def race(self, jobs: dict[str, Job], *, short: bool = False) -> dict[str, float]:
        return race(jobs, self.rounds * (SHORT_ROUNDS if short else 1))

    def best(self, name: str, *arguments: object) -> float:
        return float(min(probe(self.python, name, *arguments) for _ in range(self.rounds)))

    @cached_property
    def text(self) -> Path:
        return self.texts.running()


def compare(work: str, ours: float, rival: str, theirs: float, unit: str, target: str = "") -> Row:
    """`target` is for the ratio of ours to theirs, as in "≤ 1.5"."""
    ratio, shown = ours / theirs, UNITS[unit].format
    missed = target and (ratio > float(target[1:]) if target[0] == "≤" else ratio < float(target[1:]))
    return {
        "Work": work,
        "spellcorr": shown(ours),
        "Against": f"{rival}, {shown(theirs)}",
        "Ratio": f"{ratio:.2f}" if ratio < 100 else f"{ratio:,.0f}",
        "Target": f"{target}, **missed**" if missed else target,
    }


def text(bench: Bench) -> Rows:
    """Running text against aspell, which only flags words"""
    for work, path in ("running text", bench.text), ("Wikipedia", bench.texts.wikipedia("pl")):
        times = bench.race(
            {"": bench.job(path), ", `--fast`": bench.job("--fast", path), "aspell": Job(aspell(), path)}
        )
        if path == bench.text:
            bench.speeds.setdefault("Running text", {})["aspell (only flags)"] = count_words(path) / times["aspell"]
        for mode, target in ("", "≤ 1.5"), (", `--fast`", "≤ 0.77"):
            yield compare(work + mode, times[mode], "`aspell list`", times["aspell"], "s", target)


def symspell(bench: Bench) -> Rows:
    """Against symspellpy, not counting its loading"""
    texts, words = bench.texts, bench.texts.misspelt()
    whole = [words, bench.text, texts.running(marks=False)]
    samples = [words, texts.running(SAMPLE), texts.running(SAMPLE, marks=False)]
    theirs = probe(sys.executable, "symspell", *samples)
    ours = [bench.best("misspelt", words, texts.running(SAMPLE))]
    ours += bench.race({path.name: bench.job(path) for path in whole[1:]}).values()
    for index, work, target in (1, "Running text", "≥ 2"), (2, "No diacritics", "≥ 8"), (0, "Misspelt words", "≥ 5.4"):
        speed, peer = count_words(whole[index]) / ours[index], count_words(samples[index]) / theirs[index]
        bench.speeds.setdefault(work, {}).update(spellcorr=speed, symspellpy=peer)
        yield compare(work.lower(), speed, "symspellpy", peer, "words/s", target)
    fast = count_words(whole[2]) / bench.race({"fast": bench.job("--fast", whole[2])})["fast"]
    yield compare("no diacritics, `--fast`", fast, "symspellpy", count_words(samples[2]) / theirs[2], "words/s", "≥ 16")


def start(bench: Bench) -> Rows:
    """Start-up: `-w` on one sentence"""
    floor = "`import click, regex`"
    jobs = {
        f"`-l {language} -t {name}`": bench.job("-l", language, "-t", name, "-w", sentence)
        for language, sentence in SENTENCES.items()
        for name in PROVIDERS
        if language in bundled_languages()
    }
    times = bench.race({floor: Job([bench.python, "-c", "import click, regex"]), **jobs}, short=True)
    for name in jobs:
        yield compare(name, 1000 * times[name], floor, 1000 * times[floor], "ms", "≤ 1.4")


def memory(bench: Bench) -> Rows:
    """Peak memory, the mapped model included"""
    for work, path in ("running text", bench.text), ("ten times the text", bench.texts.running(times=10)):
        yield compare(work, probe(bench.python, "peak", *bench.command, path), "the limit", 100, "MB", "≤ 1")


def providers(bench: Bench) -> Rows:
    """The providers on running text"""
    times = bench.race({name: bench.job("-t", name, bench.text) for name in PROVIDERS})
    for name in PROVIDERS[1:]:
        yield compare(name, times[name], "RAM", times["RAM"], "s", "≤ 1.5")


def calls(bench: Bench) -> Rows:
    """Running text a sentence at a time, whole process"""
    jobs = {
        "`correct()` once a sentence": Job([bench.python, PROBES, "sentences", bench.text]),
        "a co-process fed a line at a time": Job(bench.command, bench.text, by_line=True),
    }
    times = bench.race({"whole": bench.job(bench.text), **jobs})
    for name in jobs:
        yield compare(name, times[name], "the whole file", times["whole"], "s", "≤ 2")


def classic(bench: Bench) -> Rows:
    """The classic method, neither side counting its loading"""
    sample = bench.texts.running(NORVIG_SAMPLE)
    ours, theirs, words = bench.best("classic", sample), probe(bench.python, "norvig", sample), count_words(sample)
    yield compare("`--method classic`", words / ours, "Norvig's loop", words / theirs, "words/s", "≥ 2")


def against_plain(bench: Bench, jobs: Callable[[int | None], dict[str, Job]]) -> Rows:
    """`jobs` gives the commands for so many lines of the running text."""
    one, whole = ({"plain text": bench.job(bench.texts.running(lines)), **jobs(lines)} for lines in (1, None))
    short, large = bench.race(one, short=True), race(whole, max(bench.rounds - 1, 1))  # there are many to run
    for name, seconds in large.items():
        row = compare(name, seconds, "", large["plain text"], "s", "≤ 1.5" * (name != "plain text"))
        line = UNITS["ms"].format(1000 * short[name]) if name in short else ""
        yield {"Work": name, "One line": line, "Large file": row["spellcorr"]} | {
            column: row[column] for column in ("Ratio", "Target")
        }


def formats(bench: Bench) -> Rows:
    """Each format against plain text with the same words"""
    return against_plain(
        bench,
        lambda lines: {
            f"`.{extension}`": bench.job(*layout.options, bench.texts.laid_out(extension, lines))
            for extension, layout in LAYOUTS.items()
        },
    )


def office(bench: Bench) -> Rows:
    """Office documents against plain text with the same words, in the same mode"""

    def job(mode: str, path: Path) -> Job:
        copy = path.with_stem("copy")
        return bench.job("-j1", mode, copy)._replace(prepare=lambda: shutil.copy(path, copy))

    plain = bench.race({mode: job(mode, bench.text) for mode in ("--check", "--in-place")})
    for extension, write in WRITERS.items():
        path = write(bench.texts.folder / f"running.{extension}", bench.texts.lines)
        times = bench.race({mode: job(mode, path) for mode in (*plain, "--track-changes")})
        for mode, seconds in times.items():
            theirs = plain.get(mode, plain["--in-place"])
            yield compare(f"`.{extension}`, `{mode}`", seconds, "plain text", theirs, "s", "≤ 3")


def modes(bench: Bench) -> Rows:
    """Each mode against printing the corrected text"""

    def jobs(lines: int | None) -> dict[str, Job]:
        path, copy = bench.texts.running(lines), bench.texts.folder / "copy.txt"
        found = {f"`{mode}`": bench.job(mode, path) for mode in ("--check", "--json", "--diff")}
        found["`--in-place`"] = bench.job("--in-place", copy)._replace(prepare=lambda: shutil.copy(path, copy))
        return found if lines else found | {"a folder of 1,000 files": bench.job(bench.texts.small_files(1000))}

    return against_plain(bench, jobs)


def english(bench: Bench) -> Rows:
    """English against programs that only flag words, or only know a list of errors"""
    path = bench.texts.wikipedia("en")
    peers = {
        "`aspell list`": Job(aspell("en"), path),
        "codespell": Job([sys.executable, "-m", "codespell_lib", "--write-changes", "--quiet-level=63", "-"], path),
    }
    times = bench.race({"ours": bench.job("-l", "en", path), **peers})
    for name in peers:
        yield compare("`-l en`, Wikipedia with 2% typos", times["ours"], name, times[name], "s")


def others(bench: Bench) -> Rows:
    """The other languages, and suggestions, whole process"""
    works = {
        f"`-l {language}`": (["-l", language], SENTENCES[language], bench.texts.wikipedia(language))
        for language in SENTENCES
        if language != "pl" and language in bundled_languages()
    }
    works["`--suggest`, misspelt words"] = ["--suggest"], "pszyszedł", bench.texts.misspelt()
    for name, (options, line, path) in works.items():
        short = bench.race({name: bench.job(*options, "-w", line)}, short=True)[name]
        large = cpu_time(bench.job(*options)._replace(stdin=path))
        unit, count = ("characters", len(path.read_text("utf-8"))) if "zh" in options else ("words", count_words(path))
        yield {
            "Work": name,
            "One line": UNITS["ms"].format(1000 * short),
            "Large file": f"{count / large:,.0f} {unit}/s",
        }


def bilingual(bench: Bench) -> Rows:
    """Two languages against one, whole process"""
    for language, path in ("pl", bench.text), ("en", bench.texts.wikipedia("en")):
        times = bench.race({each: bench.job("-j1", "-l", each, path) for each in (language, "pl,en")})
        yield compare("`-l pl,en`", times["pl,en"], f"`-l {language}` on its text", times[language], "s")


def editor(bench: Bench) -> Rows:
    """The language server on a thesis of 100,000 words with 2% typos, by the clock"""
    for extension, options in ("tex", []), ("md", []), ("rst", []), ("tex", ["-l", "pl,en"]):
        opening, edits = session([*bench.command, *options, "--lsp"], bench.texts.laid_out(extension, THESIS))
        slow = 1000 * quantiles(edits, n=20)[-1]
        yield {
            "Work": f"`{' '.join([f'.{extension}', *options])}`",
            "First diagnostics": UNITS["s"].format(opening),
            "After an edit, median": UNITS["ms"].format(1000 * median(edits)),
            "95th percentile": UNITS["ms"].format(slow),
            "Target": "≤ 100 ms" + ", **missed**" * (slow > 100),
        }


def jobs(bench: Bench) -> Rows:
    """Two cores against one, by the clock, on 16 MB of Wikipedia"""
    if len(CORES) > 1:
        path = bench.texts.wikipedia("pl", times=4)
        pin(2)
        times = race({count: bench.job("--jobs", count, path) for count in "12"}, bench.rounds, wall_time)
        pin(1)
        words = count_words(path)
        yield compare("`--jobs 2`", words / times["2"], "`--jobs 1`", words / times["1"], "words/s", "≥ 1.7")


def hostile(bench: Bench) -> Rows:
    """Hostile shapes with no line break, whole process"""
    for name, (make, size) in SHAPES.items():
        paths = [bench.texts.write(f"hostile-{times}.txt", [make(times * size)]) for times in (1, 4)]
        once, fourfold = (UNITS["s"].format(cpu_time(bench.job(path))) for path in paths)
        peak = UNITS["MB"].format(probe(bench.python, "peak", *bench.command, paths[1]))
        yield {"Shape": name, "Characters": f"{size:,}", "Time": once, "Four times as many": fourfold, "Peak": peak}


def scale(bench: Bench) -> Rows:
    """The providers on 30 million words"""
    model, words = huge_model(bench.texts.folder.parent)
    for name in PROVIDERS:
        runs = [probe(bench.python, "provider", name, model, words) for _ in range(bench.rounds)]
        opening, lookups, private = map(min, zip(*runs, strict=True))
        yield {
            "Provider": name,
            "On disk": UNITS["MB"].format((model / "words.bin").stat().st_size / 1e6),
            "Start-up": f"{1000 * opening:.1f} ms",
            "Private memory": f"{private:.1f} MB",
            "Lookups a second": f"{LOOKUPS / lookups:,.0f}",
        }


USUAL = (
    text,
    symspell,
    start,
    memory,
    providers,
    calls,
    classic,
    formats,
    office,
    modes,
    english,
    others,
    bilingual,
    editor,
    jobs,
    hostile,
)
SECTIONS = {section.__name__: section for section in (*USUAL, scale)}
DEFAULT = [section.__name__ for section in USUAL]
