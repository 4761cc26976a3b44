"""`bin/bench`: runs the sections that are asked for, and prints each as a Markdown table."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from chart import draw
from installs import ROOT, install_wheel
from sections import DEFAULT, SECTIONS, Bench
from texts import Texts
from timing import CORES, pin

LISTING = "\b\nSections:\n" + "\n".join(f"  {name:11}{section.__doc__}" for name, section in SECTIONS.items())


@click.command(context_settings={"help_option_names": ["-h", "--help"]}, epilog=LISTING)
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)), metavar="[SECTION]...")
@click.option("-q", "--quick", is_flag=True, help="Time the checkout itself instead of a wheel, in one round.")
@click.option("-r", "--rounds", type=click.IntRange(1), help="Take the best of this many runs. [default: 3]")
@click.option("-n", "--lines", type=click.IntRange(1), help="Use only so many lines of the running text.")
@click.option("--chart", type=click.Path(dir_okay=False, path_type=Path), help="Draw text and symspell as this SVG.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=ROOT.parent / "shared/data",
    help="The folder with eval/ and corpus/. [default: ../shared/data]",
)
def main(
    sections: tuple[str, ...], quick: bool, rounds: int | None, lines: int | None, chart: Path | None, data: Path
) -> None:
    """Time spellcorr against its peers, on one core. By default every section runs but scale."""
    if chart and sections and not {"text", "symspell"} <= set(sections):
        raise click.UsageError("--chart needs the sections text and symspell.")
    folder = ROOT / "build/bench"
    folder.mkdir(parents=True, exist_ok=True)
    python = Path(sys.executable) if quick else install_wheel(folder)
    scratch = click.get_current_context().with_resource(TemporaryDirectory(dir=folder))
    bench = Bench(python, Texts(data.resolve(), Path(scratch), lines), rounds or (1 if quick else 3))
    chart = chart and chart.resolve()
    os.chdir(folder)  # so that Python imports what is installed
    pin(1)
    print(f"{bench.version()}, {'the checkout' if quick else 'a wheel'}; Python {platform.python_version()};", end=" ")
    print(f"{processor()}, {len(CORES)} cores; best of {bench.rounds}")
    for name in sections or DEFAULT:
        print(f"\n{SECTIONS[name].__doc__}\n", flush=True)
        print(markdown(list(SECTIONS[name](bench))), flush=True)
    if chart:
        chart.write_text(draw(bench.speeds), "utf-8")


def processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    return next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())


def markdown(rows: list[dict[str, str]]) -> str:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = [f"| {' | '.join(row.get(column, '') for column in columns)} |" for row in rows]
    return "\n".join([f"| {' | '.join(columns)} |", "|---" * len(columns) + "|", *lines]) if rows else "(nothing)"


main(prog_name="bench")
