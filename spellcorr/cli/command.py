"""How a command ends: whatever goes wrong becomes one line on stderr and an exit status."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
lazy import shlex
lazy import signal

import click

from spellcorr.cli.terminal import complain
from spellcorr.errors import SpellcorrError

FOUND = 1
TROUBLE = 2
INTERRUPTED = 130  # what a shell reports for SIGINT
PIPE_CLOSED = 141  # and for SIGPIPE


class Command(click.Command):
    """A click command that takes -h and ends as above."""

    def make_context(self, *args: Any, **extra: Any) -> click.Context:
        with _plain_ending():
            return super().make_context(*args, help_option_names=["-h", "--help"], **extra)

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_ending():
            return super().invoke(ctx)


def missing(package: str | None, extra: str) -> SpellcorrError:
    command = f"{shlex.quote(sys.executable)} -m pip install 'spellcorr[{extra}]'"  # into this very environment
    return SpellcorrError(f"this needs {package}; install it with: {command}")


def tidy_up_on_sigterm() -> None:
    """Make SIGTERM an exception, so that a half-written draft gets removed."""
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))


@contextmanager
def _plain_ending() -> Iterator[None]:
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.ClickException as error:
        complain(" ".join(error.format_message().split()))
        sys.exit(TROUBLE)
    except SpellcorrError as error:
        complain(str(error))
        sys.exit(TROUBLE)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        sys.exit(PIPE_CLOSED)
    except OSError as error:
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        sys.exit(TROUBLE)
