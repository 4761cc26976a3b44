"""Measures the bundled models on the evaluation sets of ../shared."""

import sys

import click


@click.command("bin/check-accuracy", context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("tables", nargs=-1, type=click.Choice(["documents", "halves", "peers", "parts", "plot"]))
def main(tables: tuple[str, ...]) -> None:
    """With no argument, check the floors and the cases. Else print those tables of docs/accuracy.md.

    The peers need Debian's aspell-pl and hunspell-pl, and PyPI's codespell and typos. They take some minutes.
    """
    if not tables:
        import floors

        sys.exit(not floors.check())
    import report

    for table in tables:
        getattr(report, table)()


main(prog_name="bin/check-accuracy")
