"""The default rules: what is not prose in a text of any kind."""

from spellcorr.text.marks import OPAQUE
from spellcorr.text.rules import Rule, Rules

INLINE = Rules(Rule("`", r"`[^`\r\n]+`", OPAQUE))
