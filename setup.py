"""Compiles each module that has a .pxd beside it. The metadata is in setup.cfg."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CHECKED = bool(os.environ.get("SPELLCORR_BOUNDS_CHECKS"))
# Fused multiply-add would round differently from the uncompiled code.
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"]

extensions = cythonize(
    [
        Extension(".".join(path.with_suffix("").parts), [str(path.with_suffix(".py"))], extra_compile_args=FLAGS)
        for path in sorted(Path("spellcorr").rglob("*.pxd"))
    ],
    build_dir="build/checked" if CHECKED else "build/fast",
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,  # the annotations are for mypy; the C types are in the .pxd files
        "infer_types": True,
        "boundscheck": CHECKED,
        "initializedcheck": CHECKED,
        "wraparound": False,
        "cdivision": True,
        "auto_pickle": False,
    },
)
for extension in extensions:
    extension.optional = True  # cythonize drops this; without a compiler the same source runs uncompiled

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
