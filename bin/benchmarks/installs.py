"""Installs what is timed: a wheel of the checkout, and aspell. The other peers are the extra `bench`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import click

ROOT = Path(__file__).resolve().parents[2]


def quietly(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


def install_wheel(folder: Path) -> Path:
    """The Python of an environment that has nothing but the wheel, with the extra `lsp`, and their dependencies."""
    click.echo("bench: building and installing a wheel", err=True)
    python, wheels = folder / "env/bin/python", folder / "wheels"
    shutil.rmtree(wheels, ignore_errors=True)
    # Without isolation the build takes up the checkout's compiled modules.
    quietly(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", wheels, ROOT)
    if not python.exists():
        quietly(sys.executable, "-m", "venv", "--clear", "--without-pip", folder / "env")
    pip = sys.executable, "-m", "pip", "--python", python
    quietly(*pip, "uninstall", "--yes", "spellcorr")
    quietly(*pip, "install", *(f"{wheel}[lsp]" for wheel in wheels.iterdir()))
    return python


def aspell(language: str = "pl") -> list[str]:
    """The command that lists the unknown words of a text."""
    if not shutil.which("aspell") or language not in subprocess.check_output(["aspell", "dicts"], text=True).split():
        if os.geteuid() or not shutil.which("apt-get"):
            raise click.ClickException(
                "install aspell and its dictionaries: sudo apt install aspell aspell-pl aspell-en"
            )
        click.echo("bench: installing aspell", err=True)
        quietly("apt-get", "update")
        quietly("apt-get", "install", "--yes", "aspell", "aspell-pl", "aspell-en")
    return ["aspell", "-l", language, "--encoding=utf-8", "list"]
