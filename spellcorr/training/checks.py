"""Checks a user's settings, so that a build refuses at its start what would fail later, or only while correcting."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from spellcorr.candidates.channel import LONGEST_RULE
from spellcorr.candidates.rules import ErrorRule
from spellcorr.errors import SpellcorrError
from spellcorr.training.errors.error_model import spread
from spellcorr.training.recipe import Settings
from spellcorr.training.vocabulary.words import is_word

NEVER_ZERO = ("typo_rate", "artificial_typo_rate")
WHOLE_LISTS = ("weights.network_window", "network.widths")


def faults_in(chosen: Settings, defaults: Settings) -> Iterator[str]:
    """What is wrong with the keys and the shapes. Only the first counts, since each check relies on those before it."""
    for key, value in chosen.items():
        if key not in defaults:
            yield f"unknown setting {key!r}; the settings are {', '.join(defaults)}"
        yield from mismatches(key, value, defaults[key])
    for key, is_sound in ENTRIES.items():
        for entry in chosen.get(key, ()):
            if not is_sound(entry):
                yield f"{key} takes entries as defaults.toml shows them, not {entry}"
    sides = (defaults | chosen)["look_alikes"]
    if len(sides) != 2 or len(sides[0]) != len(sides[1]):
        yield "look_alikes must be two strings of the same length"


def kind_of(value: Any) -> str:
    return {int: "number", float: "number", str: "string", list: "list", dict: "table"}.get(type(value), "flag")


def is_whole(value: Any) -> bool:
    return isinstance(value, int) and value >= 0


def is_in_range(value: Any) -> bool:
    """Whether every number in it, at any depth, is one that a model can hold."""
    if isinstance(value, list | dict):
        return all(map(is_in_range, value.values() if isinstance(value, dict) else value))
    return kind_of(value) != "number" or abs(value) < (1e6 if isinstance(value, float) else 2**31)


def mismatches(key: str, value: Any, default: Any) -> Iterator[str]:
    if kind_of(value) != kind_of(default):
        yield f"{key} must be a {kind_of(default)}"
    elif isinstance(default, dict) and default:
        for name in value:
            if name in default:
                yield from mismatches(f"{key}.{name}", value[name], default[name])
            else:
                yield f"no setting {key}.{name}"
    elif not is_in_range(value):
        yield f"{key} cannot be {value}"
    elif isinstance(default, int) and not is_whole(value):
        yield f"{key} must be a whole number"
    elif default == {} and any(kind_of(cost) != "number" for cost in value.values()):
        yield f"{key} must hold numbers"
    elif isinstance(default, list) and default:
        sized = len(value) == len(default) or isinstance(default[0], str)
        alike = all(is_whole(item) if key in WHOLE_LISTS else kind_of(item) == kind_of(default[0]) for item in value)
        if not (sized and alike):
            yield f"{key} must be a list like {default}"


def is_list_of(entry: Any, *kinds: str) -> bool:
    return isinstance(entry, list) and tuple(map(kind_of, entry)) == kinds


def is_priced_rules(entry: Any, separator: str | None, signs: str) -> bool:
    """Whether it is a cost and a string of rules, each with exactly one of the `signs` if there are any."""
    return is_list_of(entry, "number", "string") and all(
        sum(map(rule.count, signs)) == bool(signs) for rule in entry[1].split(separator)
    )


def is_rewrite(entry: Any) -> bool:
    if not is_list_of(entry, "string", "string"):
        return False
    try:
        re.sub(entry[0], entry[1], "")
    except re.PatternError, IndexError, OverflowError:
        return False
    return True


# The lists that are empty by default, and what an entry of each must be.
ENTRIES: dict[str, Callable[[Any], bool]] = {
    "by_ear": lambda entry: is_priced_rules(entry, None, ">="),
    "mistakes": lambda entry: is_priced_rules(entry, ",", ">"),
    "confusions": lambda entry: is_priced_rules(entry, ",", ""),
    "prefixes": lambda entry: isinstance(entry, str),
    "rewrites": is_rewrite,
}


def check_settings(settings: Settings) -> None:
    """What can be judged only once the user's settings are merged with those fitted to the corpus."""
    letters, training = settings["letters"], settings["training"]
    if not 0 < len(set(letters)) == len(letters) <= 200 or not is_word(f"a{letters}") or letters != letters.lower():
        raise SpellcorrError("in the settings, letters must be up to 200 lower-case letters, each once")
    for typed, meant, cost in spread(settings["by_ear"]):
        if not (0 <= cost < 30 and ErrorRule(typed, meant, cost, 0).fits(letters)):
            raise SpellcorrError(
                f"in the settings, by_ear's {typed}>{meant} needs a cost below 30 and sides of up to {LONGEST_RULE} "
                "of the model's letters"
            )
    if not training["own_classes"] + 16 <= training["classes"] <= 4096:
        raise SpellcorrError("in the settings, training.classes must be from own_classes + 16 to 4096")
    for name, value in training.items():
        if name.endswith(("_rate", "_share", "held_out")) and not 0 <= value < 1 or (value == 0 and name in NEVER_ZERO):
            raise SpellcorrError(f"in the settings, training.{name} cannot be {value}")
    check_network(settings["network"])


def check_network(network: Settings) -> None:
    if min(*network["widths"], network["rows"], network["sampled"], network["window"]) < 1:
        raise SpellcorrError("in the settings, network.widths, rows, sampled and window must be at least 1")
    if network["batch"] < network["window"]:
        raise SpellcorrError("in the settings, network.batch must be at least network.window")
    for name in ("rate", "dropout", "feature_dropout"):
        if not 0 <= network[name] < 1:
            raise SpellcorrError(f"in the settings, network.{name} cannot be {network[name]}")
