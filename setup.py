"""Compiles each module that has a .pxd beside it. The metadata is in setup.cfg."""

import multiprocessing
import os
import platform
import re
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

CHECKED = bool(os.environ.get("SPELLCORR_BOUNDS_CHECKS"))
BUILD = "build/checked" if CHECKED else "build/fast"
SHARED = "spellcorr._cython"  # Cython's own support code, which would else be most of every module
# Fused multiply-add would round differently from the uncompiled code.
FLAGS = [] if os.name == "nt" else ["-O1" if CHECKED else "-O3", "-g0", "-Wno-sign-compare", "-ffp-contract=off"]
HAS_CLONES = platform.machine() == "x86_64" and platform.libc_ver()[0] == "glibc"


class AllOrNothing(build_ext):
    """If any module fails to compile, as without a C compiler, all run from their source."""

    failed = False

    def build_extension(self, extension):
        try:
            super().build_extension(extension)
        except Exception:
            self.failed = True
            raise

    def build_extensions(self):
        super().build_extensions()
        # An older build would override the source, and compiled modules need each other.
        built = {Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions}
        for path in Path(self.build_lib).rglob("*"):
            if path.suffix in (".so", ".pyd") and (self.failed or path not in built):
                path.unlink()


def ask_for_clones(source):
    """Have the networks' inner loop compiled for AVX2 as well, which is twice as fast. The loader picks one."""
    code = source.read_text("utf-8")
    marked = re.sub(
        r"(?m)^static (?=void \w+Dense_apply\()", 'static __attribute__((target_clones("avx2", "default"))) ', code
    )
    if marked != code:
        source.write_text(marked, "utf-8")


def extensions():
    forks = sys.platform == "linux"
    if forks:  # workers that are started otherwise would run this file again
        multiprocessing.set_start_method("fork", force=True)
    modules = [
        Extension(".".join(path.with_suffix("").parts), [str(path.with_suffix(".py"))], extra_compile_args=FLAGS)
        for path in sorted(Path("spellcorr").rglob("*.pxd"))
    ]
    compiled = cythonize(
        [*modules, Extension(SHARED, [f"{BUILD}/_cython.c"], extra_compile_args=FLAGS)],
        shared_utility_qualified_name=SHARED,
        nthreads=os.cpu_count() if forks else 0,
        build_dir=BUILD,
        compiler_directives={
            "language_level": 3,
            "annotation_typing": False,  # the annotations are for mypy; the C types are in the .pxd files
            "infer_types": True,
            "boundscheck": CHECKED,
            "initializedcheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
            "binding": False,
            "auto_pickle": False,
        },
    )
    for extension in compiled:
        extension.optional = True  # cythonize drops this
        if extension.name == "spellcorr.ranking.kernel" and HAS_CLONES:
            ask_for_clones(Path(extension.sources[0]))
    return compiled


setup(
    packages=[*find_packages(include=["spellcorr", "spellcorr.*"]), "spellcorr.ngrams"],
    ext_modules=[] if os.environ.get("SPELLCORR_NO_COMPILE") else extensions(),
    cmdclass={"build_ext": AllOrNothing},
    options={"build": {"build_base": BUILD}, "build_ext": {"parallel": os.cpu_count()}},
)
