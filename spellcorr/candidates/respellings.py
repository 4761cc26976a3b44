"""Words that no search would find, as they are wrong in a case, a sign or a script: `WItam`, `tyIko`, `Python'a`."""

import re

from spellcorr.providers.model import Model

SHORTEST = 4  # a shorter one is likelier a symbol: `IIa`, `DJa`


class Respellings:
    def __init__(self, model: Model) -> None:
        self.look_alikes = str.maketrans(*model.settings["look_alikes"])
        self.rewrites: list[tuple[str, str]] = model.settings["rewrites"]

    def mended(self, form: str) -> str | None:
        """The lower-case word that it looks like. That counts only if it is a listed one."""
        if len(form) < SHORTEST:
            return None
        if form[:2].isupper() and form[2:].islower() and self.look_alikes:  # Shift let go too late
            return form.lower()
        plain = form[0].translate(self.look_alikes) if form[0].islower() else form[0]
        plain += form[1:].translate(self.look_alikes)
        changed = sum(map(str.__ne__, form, plain, strict=True))
        return plain.lower() if 0 < 2 * changed < len(form) and plain[1:].islower() else None

    def rewritten(self, form: str) -> str | None:
        """What a rule of the language's spelling makes of it, whether that is a known word or not."""
        for pattern, replacement in self.rewrites if "'" in form else ():
            right, count = re.subn(pattern, replacement, form)
            if count:
                return right
        return None
