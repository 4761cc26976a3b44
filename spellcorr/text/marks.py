"""The characters that stand for everything but prose in the text that the corrector reads.

A format overwrites markup with these, one for one, so offsets in the prose are offsets in the source.
"""

# Inline markup (`<b>`, `**`). Context carries across it; a word that it cuts in two is left alone.
MARKUP = "\x01"
# Something that takes a word's place (code, a URL, a placeholder). Letters that touch it are left alone.
OPAQUE = "\x02"
# A separator (`\\n`, `<br>`, a subtitle's `|`). Context carries across it, but words are never joined over it.
GAP = "\x03"
# The edge of an independent text (a table cell, a subtitle cue). Context resets, as at a blank line.
BREAK = "\x04"
# The rest of an escaped letter: `\\u0105` reads as `ą` and five of these. It counts as part of the word.
FILL = "\x05"
# Not marks, but what `~`, `&nbsp;`, `&shy;` and their kin read as, each followed by FILL to the escape's length.
NO_BREAK_SPACE = "\xa0"
SOFT_HYPHEN = "\xad"
BOM = "\ufeff"  # at the start of a text it reads as markup
