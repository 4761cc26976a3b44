"""The shape of the package: which way imports point, one class for each name, and the names that users were shown."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "spellcorr"
# A folder or a module imports only from those before it. Methods are plugged in by name, so `methods` needs none.
ORDER = """
    errors lock progress correction storage text providers documents candidates personal ranking methods corrector
    multilingual training thesis chinese project calls __init__ lsp cli __main__
""".split()  # noqa: SIM905
# What the docs of release 0.1.0 import or name, and the module that defines it now.
SHOWN = {
    "spellcorr.correct": "calls",
    "spellcorr.correct_many": "calls",
    "spellcorr.SpellCorrector": "corrector",
    "spellcorr.SpellcorrError": "errors",
    "spellcorr.PersonalDictionary": "personal.dictionary",
    "spellcorr.BigramsProvider": "providers.bigrams",
    "spellcorr.KnownWordsProviderUsingRAM": "providers.words",
    "spellcorr.KnownWordsProviderUsingBigFile": "providers.words",
    "spellcorr.KnownWordsProviderUsingMultipleFiles": "providers.words",
    "spellcorr.providers.models.bundled": "providers.models",
    "spellcorr.training.ngram_model.NgramModel": "training.ngram_model",
    "spellcorr.training.ngram_model.tokens_of": "training.ngram_model",
}


@pytest.fixture(scope="module")
def modules():
    """Each module's syntax, by its dotted name inside the package."""
    paths = PACKAGE.rglob("*.py")
    return {".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_bytes()) for path in paths}


def imported(tree, modules):
    """The package's modules that the code imports anywhere, also lazily or inside a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), "imports are absolute"
            head = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for top, *parts in ((head + alias.name).split(".") for alias in node.names):
                prefixes = (parts[:end] for end in range(len(parts), -1, -1))
                homes = (".".join(home) for prefix in prefixes for home in (prefix, [*prefix, "__init__"]))
                if top == "spellcorr":
                    yield next(home for home in homes if home in modules)


def test_imports_between_folders_point_one_way(modules):
    def rank(module):
        return ORDER.index(module.partition(".")[0])

    imports = [(module, other) for module, tree in modules.items() for other in imported(tree, modules)]
    assert ("providers.words", "providers.text_layout") in imports  # it is a lazy one
    assert [(module, other) for module, other in imports if rank(other) > rank(module)] == []


def test_no_modules_import_each_other_in_a_circle(modules):
    graph = {module: set(imported(tree, modules)) - {module} for module, tree in modules.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)


def test_one_class_for_each_name(modules):
    homes = defaultdict(list)
    for module, tree in modules.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
    assert homes["SpellCorrector"] == ["corrector"]
    assert {name: found for name, found in homes.items() if len(found) > 1} == {}


@pytest.mark.parametrize("shown", SHOWN)
def test_a_name_that_users_were_shown_is_the_real_one(shown):
    module, _, name = shown.rpartition(".")
    found = getattr(import_module(module), name)
    assert (found.__module__, found.__name__) == (f"spellcorr.{SHOWN[shown]}", name)
