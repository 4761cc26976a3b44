"""What a token can be."""

# The forms of tokens that are not words.
STOP = "."
DOT = "·"  # a stop before a lower-case word, most often an abbreviation's
COMMA = ","
NUMBER = "0"
THING = "#"
SIGNS = {".": STOP, "!": STOP, "?": STOP, "…": STOP, ",": COMMA, ";": ":", ":": ":", "(": "(", ")": ")"}
SIGNS |= dict.fromkeys("-–—", "-")

# A word's case. MIXED words (`GitHub`) and signs are never corrected.
LOWER, TITLE, UPPER, MIXED = range(4)
LONGEST_ACRONYM = 4  # a word in capitals of up to so many letters is taken for one

# A token's traits, as bits.
SHAPE = 3  # the two that hold its case
WORD = 4
FIXED = 8  # not to be corrected
SPACED = 16  # exactly one space parts it from the word before
HYPHENATED = 32
OPENING = 64  # first in a sentence, a quotation or a line, where a capital says nothing
ESCAPED = 128  # its form is not just its characters: it has a combining mark, an escape or an apostrophe
LINE_START = 256
AFRESH = 512  # of a line's first token: the lines before are no context for it
IN_CELL = 1024  # the same: the line is a table's cell, a subtitle or the like
GLUED = 2048  # to another word, by a slash or by a stop with no space
