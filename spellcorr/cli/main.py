"""The `spellcorr` command: its options, and the choice of what to do with them."""

import os
from itertools import combinations, takewhile
from typing import Any

import click

import spellcorr
from spellcorr.cli import reports
from spellcorr.cli.command import Command, tidy_up_on_sigterm
from spellcorr.cli.engine import Engine, corrector_options
from spellcorr.cli.inputs import Reading
from spellcorr.cli.run import Presenter, Run, check_all
from spellcorr.cli.terminal import say
from spellcorr.documents.formats import FORMATS
from spellcorr.documents.source import STDIN, Source, encoding_name
from spellcorr.project import settings

EXAMPLES = """\b
Examples:
  spellcorr -w "slon i zaba pija wode"     correct a sentence
  spellcorr < list.txt > poprawiony.txt    correct a stream
  spellcorr --check docs/                  list the errors in a folder
  spellcorr --diff README.md               see the changes first,
  spellcorr --in-place README.md           then make them
  spellcorr --column opinia dane.csv       correct one column
  spellcorr                                type lines at a prompt

\b
Exit status: 0 done, 1 --check found an error, 2 bad input."""

MODES = ("check", "diff", "json", "suggest", "in_place", "interactive")
GO_TOGETHER = (("check", "diff"), ("check", "json"), ("json", "suggest"), ("in_place", "interactive"))


def _show_version(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from spellcorr.storage.table import COMPILED

        build = "compiled" if COMPILED else "pure Python, slower: install again with a C compiler"
        say(f"spellcorr {spellcorr.__version__} ({build})")
        ctx.exit()


@click.command("spellcorr", cls=Command, epilog=EXAMPLES)
@click.argument("paths", nargs=-1, type=click.Path(readable=False), metavar="[FILE|FOLDER]...")
@click.option("-w", "--word", metavar="TEXT", help="Correct this text and exit.")
@click.option("--check", is_flag=True, help="List file:line:column: wrong -> right, and exit 1 if there are any.")
@click.option("--diff", is_flag=True, help="Print a patch for 'patch -p0'.")
@click.option("--json", is_flag=True, help="Print a JSON object for each correction, one a line.")
@click.option("--suggest", is_flag=True, help="List ranked candidates for the words given.")
@click.option("--in-place", is_flag=True, help="Rewrite the files.")
@click.option("--interactive", is_flag=True, help="Rewrite the files, asking about each change.")
@click.option("--feedback", metavar="FILE", help="Add the answers to this file, for 'spellcorr-model learn'.")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    metavar="NAME",
    help=f"One of {', '.join(FORMATS)}. [default: by extension]",
)
@click.option("--column", metavar="NAME", help="Correct this column of a CSV or TSV file.")
@click.option("--field", metavar="NAME", help="Correct this field of JSON Lines.")
@click.option(
    "--encoding", type=encoding_name, default="utf-8", metavar="NAME", help="Of input and output. [default: utf-8]"
)
@corrector_options
@click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), metavar="N", help="Use N processes. [default: as many as pay off]"
)
@click.option("--config", type=click.Path(readable=False), metavar="FILE", help="Take the settings from this file.")
@click.option("--isolated", is_flag=True, help="Use no project settings, own dictionary or learnt layer.")
@click.option(
    "--version", is_flag=True, is_eager=True, expose_value=False, callback=_show_version, help="Show the version."
)
@click.pass_context
def main(
    ctx: click.Context, /, paths: tuple[str, ...], word: str | None, config: str | None, isolated: bool, **options: Any
) -> None:
    """Correct the spelling of files, folders, standard input or lines typed at a prompt."""
    modes = [mode for mode in MODES if options.pop(mode)]
    prompting = word is None and not paths and os.isatty(0)
    _refuse_conflicts(modes, paths, word, prompting)

    project = settings.choose(config, isolated, () if "suggest" in modes else paths)
    options |= project.defaults(ctx)
    if word is not None and not settings.given(ctx, "encoding"):
        options["encoding"] = "utf-8"  # the project's setting is about its files
    reading = Reading(*(options.pop(name) for name in Reading._fields))
    if reading.column is not None and reading.field is not None:
        raise click.UsageError("Give --column or --field, not both.")
    jobs, feedback = options.pop("jobs"), options.pop("feedback")
    if feedback is not None and "interactive" not in modes:
        raise click.UsageError("--feedback saves the answers of --interactive; give both.")
    engine = _engine(options, project, isolated, teaching=prompting or "interactive" in modes)

    if prompting:
        from spellcorr.cli.repl import repl

        repl(engine)
    elif "suggest" in modes:
        from spellcorr.cli.suggest import print_suggestions

        words = [*paths] if word is None else [word, *paths]
        piped = (passage.source for passage, _ in reading.source(STDIN).passages())
        print_suggestions(engine.corrector, words or piped, as_json="json" in modes)
    else:
        run = Run(_presenter(modes), checking="check" in modes, prints="in_place" not in modes)
        if word is None:
            sources = reading.sources(paths or [STDIN], project, run.fail)
        else:
            sources = [reading.source("<text>", f"{word}\n".encode(errors="surrogateescape"))]
        _correct(engine, sources, run, modes, jobs, feedback)
        ctx.exit(run.status)


def _refuse_conflicts(modes: list[str], paths: tuple[str, ...], word: str | None, prompting: bool) -> None:
    flags = {mode: f"--{mode.replace('_', '-')}" for mode in modes}
    for first, second in combinations(modes, 2):
        if (first, second) not in GO_TOGETHER:
            raise click.UsageError(f"Give {flags[first]} or {flags[second]}, not both.")
    if word is not None and paths and "suggest" not in modes:
        raise click.UsageError('Give -w or files, not both. Text of several words needs quotes: -w "like this".')
    if {"in_place", "interactive"} & set(modes) and (not paths or STDIN in paths):
        raise click.UsageError(f"{flags[modes[-1]]} needs files or folders to rewrite.")
    if prompting and modes:
        raise click.UsageError(f"{flags[modes[-1]]} needs input: give it as arguments or through a pipe.")


def _engine(options: dict[str, Any], project: settings.Settings, isolated: bool, *, teaching: bool) -> Engine:
    own = [] if isolated else [settings.user_dictionary()]
    dictionaries = [*own, *map(project.resolve, project.listed("dict")), *options.pop("dictionaries")]
    # New words go to the last dictionary, so there it may be a new file.
    return Engine(
        dictionaries=dictionaries, optional=own + dictionaries[-1:] * teaching, learnt=not isolated, **options
    )


def _presenter(modes: list[str]) -> Presenter:
    if "in_place" in modes or "interactive" in modes:
        from spellcorr.documents.in_place import rewrite

        tidy_up_on_sigterm()
        return rewrite
    if "diff" in modes:
        from spellcorr.cli.diff import print_diff

        return print_diff
    if "json" in modes:
        return reports.print_json
    return reports.print_places if "check" in modes else reports.print_text


def _correct(
    engine: Engine, sources: list[Source], run: Run, modes: list[str], jobs: int | None, feedback: str | None
) -> None:
    if "interactive" in modes:
        from spellcorr.cli.review import Review

        review = Review(engine, feedback)
        remaining = takewhile(lambda _: not review.over, sources)
        run.present(((source, review.decide(source)) for source in remaining), sources, bar=False)
    else:
        with check_all(engine.corrector, sources, "check" in modes and "diff" not in modes, jobs) as results:
            run.present(results, sources, bar=True)
