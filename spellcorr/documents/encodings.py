"""Which encoding a file is in: by its BOM, by what it declares, or by what the user says. Nothing is guessed."""

import codecs
import re

from spellcorr.errors import SpellcorrError

BOMS = {  # the first starts as the third does
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}

_XML = rb"""<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]+)"""
# The first match with a name counts. The other alternatives step over comments, and over all after the head.
_DECLARATIONS = {
    "html": rb"""(?is)<!--.*?(?:-->|\Z)|<body\b.*|<meta\b(?:[^<>]*?(?:\s|;)charset\s*=\s*["']?\s*([\w.:-]+))?""",
    "latex": rb"(?s)%[^\r\n]*|\\begin\s*\{document\}.*"
    rb"|\\(?:usepackage|RequirePackage)\s*\[(?:[^\[\]]*,)?\s*([\w-]+)\s*\]\s*\{(?:lua)?inputen[cx]\}",
    "po": rb'(?im)^(?:msgstr[ \t]*)?"[^\r\n]*?Content-Type:[\w/; ]{0,40}?charset=(?!CHARSET)([\w.:-]+)',
}
DECLARING = tuple(_DECLARATIONS)
# Names that inputenc and browsers know, and Python does not.
_ALIASES = {
    "utf8x": "utf-8",
    "ansinew": "cp1252",
    "applemac": "mac-roman",
    "macce": "mac-latin2",
    "x-mac-ce": "mac-latin2",
    "x-cp1250": "cp1250",
    "iso88592": "iso8859-2",
}
_POLISH = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"


def encoding_name(name: str) -> str:
    """The codec's own name. A BOM is kept as a character of the text, so `utf-8-sig` is plain UTF-8."""
    try:
        "a".encode(name)
    except LookupError, ValueError:
        raise ValueError(f"{name!r} is no text encoding; try windows-1250, iso-8859-2 or utf-16.") from None
    return codecs.lookup(name).name.removesuffix("-sig")


def encoding_of(head: bytes, format: str, named: str | None = None, usual: str = "utf-8") -> str:
    """The encoding of a file that starts with `head`. `usual` is for a file that does not say.

    What the user has `named` overrides a declaration, but not in ASCII text: our new letters would be the first there
    to contradict it.
    """
    for mark, encoding in BOMS.items():
        if head.startswith(mark):
            return encoding
    declared = _declared(head, format)
    chosen = named or usual
    if declared is not None:
        codec = _codec(declared)
        if _is_utf8(head, codec or "ascii"):
            return "utf-8"  # a file that was converted often keeps its old declaration
        if not (codec or named):
            raise SpellcorrError(f"declares the unknown encoding {declared[:40]!r}; name the real one with --encoding")
        if codec and (head.isascii() or not named):
            chosen = codec
    return f"{chosen}-le" if chosen in ("utf-16", "utf-32") else chosen  # these two would write a BOM


def holds_utf8(data: bytes, encoding: str) -> bool:
    """Whether bytes that are read in an older encoding are really UTF-8, in whole or in part."""
    if _is_utf8(data, encoding):
        return True
    # In an encoding of Central Europe, the two bytes of a Polish letter in UTF-8 make nonsense.
    return len("ż".encode(encoding, "ignore")) == 1 and bool(re.search(f"[{_POLISH}]", data.decode("utf-8", "ignore")))


def _is_utf8(data: bytes, other: str) -> bool:
    try:
        length = codecs.utf_8_decode(data)[1]  # the last character may be cut off
    except UnicodeDecodeError:
        return False
    if data[:length].isascii():
        return False
    # `RÓŻ` in Windows-1250 happens to be valid UTF-8.
    return other == "utf-8" or bool(re.search(f"[^\0-\x7f{_POLISH}„”…–]", data[:length].decode(other, "replace")))


def _declared(head: bytes, format: str) -> str | None:
    if head.startswith(b"<?xml") and (declaration := re.match(_XML, head)):
        return declaration[1].decode()
    matches = re.finditer(_DECLARATIONS[format], head) if format in _DECLARATIONS else ()
    return next((match[1].decode() for match in matches if match[1]), None)


def _codec(declared: str) -> str | None:
    try:
        name = encoding_name(_ALIASES.get(declared.lower(), declared))
    except ValueError:
        return None
    return "utf-8" if name.startswith("utf") else name  # we have just read the declaration as ASCII
