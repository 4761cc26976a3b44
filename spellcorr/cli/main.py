"""The `spellcorr` command: its options, and the choice of what to do with them."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, takewhile
from typing import Any, NamedTuple
lazy from glob import glob
lazy from importlib.util import find_spec

import click

import spellcorr
from spellcorr.cli import reports
from spellcorr.cli.command import Command, missing, tidy_up_on_sigterm
from spellcorr.cli.options import PATH, corrector_options
from spellcorr.cli.presenting import Presentation, Presenter, check_all
from spellcorr.cli.terminal import say
from spellcorr.documents.kinds import ALL_FORMATS
from spellcorr.documents.source import STDIN, Handling
from spellcorr.project.project import Project
from spellcorr.project.run import Run
from spellcorr.project.settings import TYPES
lazy from spellcorr.cli.diff import print_diff
lazy from spellcorr.cli.repl import repl
lazy from spellcorr.cli.review import Review
lazy from spellcorr.cli.suggest import print_suggestions
lazy from spellcorr.cli.word_list import WordList
lazy from spellcorr.documents.in_place import rewrite
lazy from spellcorr.lsp.server import serve
lazy from spellcorr.storage.table import COMPILED

EXAMPLES = """\b
Examples:
  spellcorr -w "slon i zaba pija wode"     correct a sentence
  spellcorr < list.txt > poprawiony.txt    correct a stream
  spellcorr --check docs/                  list the errors in a folder
  spellcorr --diff README.md               see the changes first,
  spellcorr --in-place README.md           then make them
  spellcorr --track-changes praca.docx     let the author accept them
  spellcorr -l pl,en --check praca.tex     each paragraph in its language
  spellcorr --column opinia dane.csv       correct one column
  spellcorr                                type lines at a prompt

\b
Exit status: 0 done, 1 --check found an error, 2 bad input."""

REWRITES = ("in_place", "interactive", "track_changes")
MODES = ("check", "diff", "json", "suggest", "lsp", *REWRITES)
GO_TOGETHER = (("check", "diff"), ("check", "json"), ("json", "suggest"), *combinations(REWRITES, 2))


class Output(NamedTuple):
    """The options that say what to do with the corrections."""

    modes: list[str]  # in the order of MODES
    strict: bool
    report: str | None
    feedback: str | None


def _show_version(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        build = "compiled" if COMPILED else "pure Python, slower: install again with a C compiler"
        say(f"spellcorr {spellcorr.__version__} ({build})")
        ctx.exit()


@click.command("spellcorr", cls=Command, epilog=EXAMPLES)
@click.argument("paths", nargs=-1, type=PATH, metavar="[FILE|FOLDER]...")
@click.option("-w", "--word", metavar="TEXT", help="Correct this text and exit.")
@click.option("--check", is_flag=True, help="List file:line:column: wrong -> right, and exit 1 if there are any.")
@click.option("--strict", is_flag=True, help="Make doubtful words fail --check too.")
@click.option(
    "--report",
    type=click.Choice(["words", "github"], case_sensitive=False),
    help="Make --check print the distinct words as a dictionary, or GitHub's annotations.",
)
@click.option("--diff", is_flag=True, help="Print a patch for 'patch -p0'.")
@click.option("--json", is_flag=True, help="Print a JSON object for each correction, one a line.")
@click.option("--suggest", is_flag=True, help="List ranked candidates for the words given.")
@click.option("--in-place", is_flag=True, help="Rewrite the files.")
@click.option("--interactive", is_flag=True, help="Rewrite the files, asking about each change.")
@click.option("--track-changes", is_flag=True, help="Rewrite .docx and .odt files, with the changes as revisions.")
@click.option("--lsp", is_flag=True, help="Serve an editor, as a language server on stdin and stdout.")
@click.option(
    "--feedback", type=PATH, metavar="FILE", help="Add the answers to this file, for 'spellcorr-model learn'."
)
@click.option(
    "--format",
    type=click.Choice(ALL_FORMATS, case_sensitive=False),
    metavar="NAME",
    help=f"One of {', '.join(ALL_FORMATS)}. [default: by extension]",
)
@click.option("--column", metavar="NAME", help="Correct this column of a CSV or TSV file.")
@click.option("--field", metavar="NAME", help="Correct this field of JSON Lines.")
@click.option(
    "--encoding", type=TYPES["encoding"], metavar="NAME", help="Of input and output. [default: as declared, or utf-8]"
)
@click.option("--force-exclude", is_flag=True, help="Apply the setting 'exclude' to named files too.")
@corrector_options
@click.option("-j", "--jobs", type=TYPES["jobs"], metavar="N", help="Use N processes. [default: as many as pay off]")
@click.option("--config", type=PATH, metavar="FILE", help="Take the settings from this file.")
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
    output = Output(modes, *map(options.pop, ("strict", "report", "feedback")))
    jobs, force_exclude = options.pop("jobs"), options.pop("force_exclude")
    prompting = word is None and not paths and os.isatty(0)
    _refuse_conflicts(modes, paths, word, prompting)
    _refuse_strays(output)
    handling = Handling(
        **{name: options.pop(name) for name in ("format", "column", "field", "encoding")},
        rewriting="diff" in modes or _rewrites(modes),
        track_changes="track_changes" in modes,
    )
    teaching = prompting or "interactive" in modes or "lsp" in modes
    project_in = partial(Project, handling, options, config=config, isolated=isolated, teaching=teaching)
    project = project_in()

    if "lsp" in modes:
        ctx.exit(_serve(lambda folder: project_in(folder=folder)))
    elif prompting:
        repl(project)
    elif "suggest" in modes:
        words = [*paths] if word is None else [word, *paths]
        piped = (passage.source for passage in project.source(STDIN).read())
        print_suggestions(project.corrector(project.settings()), words or piped, as_json="json" in modes)
    else:
        ctx.exit(_correct(project, paths, word, output, jobs=jobs, force_exclude=force_exclude))


def _correct(
    project: Project, paths: Sequence[str], word: str | None, output: Output, *, jobs: int | None, force_exclude: bool
) -> int:
    """Run over the paths, or over the text of -w. Returns the exit status."""
    modes, strict, report, feedback = output
    prints = "interactive" in modes or not _rewrites(modes)
    flagged = WordList() if report == "words" else None
    presenter = flagged.add if flagged else _presenter(output)
    presentation = Presentation(presenter, checking="check" in modes, strict=strict, prints=prints)
    if word is None:
        listing = project.documents(_matched(paths) or [STDIN], force_exclude=force_exclude)
        sources = presentation.admit(listing, project.formats())
    else:
        sources = [project.source("<text>", f"{word}\n".encode(errors="surrogateescape"))]
    if not sources:
        return presentation.status
    suggestions = strict or "interactive" in modes or ("check" in modes and "diff" not in modes)
    run = Run(project, sources, suggestions=suggestions, asked=word is not None, as_read=bool(flagged))
    jobs = jobs or project.settings(sources[0].path).get("jobs")
    if "interactive" in modes:
        _review(run, presentation, feedback)
    else:
        with check_all(run, jobs) as results:
            presentation.present(run, results, bar=True)
    if flagged:
        flagged.complete(project, sources, jobs)
        say(*flagged.lines())
    elif presenter is reports.print_lines:
        presentation.sum_up()
    return presentation.status


def _refuse_conflicts(modes: list[str], paths: tuple[str, ...], word: str | None, prompting: bool) -> None:
    flags = {mode: f"--{mode.replace('_', '-')}" for mode in modes}
    for first, second in combinations(modes, 2):
        if (first, second) not in GO_TOGETHER:
            raise click.UsageError(f"Give {flags[first]} or {flags[second]}, not both.")
    if word is not None and paths and "suggest" not in modes:
        raise click.UsageError('Give -w or files, not both. Text of several words needs quotes: -w "like this".')
    if _rewrites(modes) and (not paths or STDIN in paths):
        raise click.UsageError(f"{flags[modes[-1]]} needs files or folders to rewrite.")
    if "lsp" in modes and (paths or word is not None):
        raise click.UsageError("--lsp takes no input: the editor sends the documents.")
    if prompting and modes and "lsp" not in modes:
        raise click.UsageError(f"{flags[modes[-1]]} needs input: give it as arguments or through a pipe.")


def _refuse_strays(output: Output) -> None:
    """An option that only qualifies a mode needs that mode."""
    modes, strict, report, feedback = output
    if feedback is not None and "interactive" not in modes:
        raise click.UsageError("--feedback saves the answers of --interactive; give both.")
    if (strict or report) and "check" not in modes:
        raise click.UsageError(f"{'--strict' if strict else '--report'} is for --check; give both.")
    if report and len(modes) > 1:
        raise click.UsageError(f"Give --report or --{modes[1]}, not both.")


def _serve(projects: Callable[[str], Project]) -> int:
    if not find_spec("pygls"):
        raise missing("pygls", "lsp")
    if os.isatty(0):
        raise click.UsageError("--lsp is for an editor to start; docs/editors.md says how to set one up.")
    return serve(projects)


def _matched(paths: Sequence[str]) -> Sequence[str]:
    """On Windows it falls to the program to expand `*.md`."""
    if os.name != "nt":
        return paths
    return [each for path in paths for each in (not os.path.exists(path) and glob(path, recursive=True)) or [path]]


def _rewrites(modes: list[str]) -> bool:
    return any(mode in REWRITES for mode in modes)


def _presenter(output: Output) -> Presenter:
    modes, strict, report, _ = output
    if _rewrites(modes):
        tidy_up_on_sigterm()
        return rewrite
    if "diff" in modes:
        return print_diff
    if "json" in modes:
        return reports.print_json
    if report == "github":
        return partial(reports.print_annotations, strict=strict)
    if "check" in modes:
        return reports.print_lines if os.isatty(1) else reports.print_places
    return reports.print_text


def _review(run: Run, presentation: Presentation, feedback: str | None) -> None:
    review = Review(run, feedback)
    remaining = takewhile(lambda _: not review.over, run.sources)
    presentation.present(run, ((source, review.decide(source)) for source in remaining), bar=False)
