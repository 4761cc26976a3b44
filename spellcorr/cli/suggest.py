"""`--suggest`: a line of ranked candidates for each word."""

from collections.abc import Iterable
from typing import Any
lazy import json

from spellcorr.cli.terminal import printable, say
from spellcorr.corrector import Corrector


def print_suggestions(corrector: Corrector[Any], texts: Iterable[str], as_json: bool) -> None:
    for word in (word for text in texts for word in text.lstrip("\ufeff").split()):
        suggestions = corrector.suggest(word)
        if as_json:
            ranked = [{"word": candidate, "probability": round(p, 4)} for candidate, p in suggestions]
            say(printable(json.dumps({"word": word, "suggestions": ranked}, ensure_ascii=False)))
        else:
            listed = ", ".join(f"{candidate} ({p:.3f})" for candidate, p in suggestions)
            say(printable(f"{word}: {listed or '(no candidates)'}"))
