"""The `spellcorr-model` command, for people who work on models.

Each module of this package is the subcommand of its name, and calls it `command`. It is imported only when needed.
"""

import importlib
import pkgutil

import click

from spellcorr.cli.command import Command


class Subcommands(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(__path__)]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{name}").command
        return command


@click.command("spellcorr-model", cls=Subcommands)
def main() -> None:
    """Work on spellcorr's models."""
