"""One XML member of an archive.

expat checks it and finds its namespaces. After that `<` can only open markup, so patterns read it exactly, and several
times faster than a call from the parser for each element would.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from xml.parsers import expat

from spellcorr.documents.encodings import encoding_of
from spellcorr.documents.office.archive import damaged
from spellcorr.errors import SpellcorrError

# In a pattern: the rest of a tag after its name, up to the `>`. And markup in which `<` means nothing.
ATTRIBUTES = r"""(?:[^>"']++|"[^"]*+"|'[^']*+')*+"""
INERT = r"!--(?s:.*?)--|!\[CDATA\[(?s:.*?)\]\]|\?(?s:.*?)\?"

type Splice = tuple[int, int, str]  # a span of a part's text, and what replaces it

_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_REFERENCE = re.compile(r"&(?:#x0*(\w+)|#0*(\d+)|(\w+));")
_ATTRIBUTE = re.compile(r"""\s(?:[^\s=:]+:)?([^\s=:]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_NAME = re.compile(r"<([^\s/>]+)")
_OPENING = re.compile(rf"<(?:{INERT}|(?:[^\s/>:]++:)?([^\s/>]++)({ATTRIBUTES}))>")


class XmlPart:
    """`namespaces` gives the URIs for each prefix as the specification uses it. A document may use others."""

    def __init__(self, name: str, data: bytes, namespaces: Mapping[str, tuple[str, ...]]) -> None:
        self.name, self._namespaces = name, namespaces
        self._encoding = encoding_of(data[:200].partition(b">")[0], "xml")
        self._bound = _bindings(name, data)
        try:
            self.text = data.decode(self._encoding)
        except UnicodeError:
            raise damaged(f"{name} is not in {self._encoding.upper()}") from None
        self._undeclared: dict[str, str] = {}

    def prefixes(self, usual: str) -> list[str]:
        """What stands before a name of this namespace here, such as `w:`."""
        return [f"{prefix}:" if prefix else "" for prefix, uri, _ in self._bound if uri in self._namespaces[usual]]

    def names(self, usual: Iterable[str]) -> dict[str, str]:
        """From each name as it is written here to the usual one."""
        split = [name.split(":") for name in usual]
        return {prefix + local: f"{space}:{local}" for space, local in split for prefix in self.prefixes(space)}

    def prefix(self, usual: str) -> str:
        """One that can be written anywhere in the part. If there is none, the root element will declare it."""
        known = [(prefix, uri, at_root) for prefix, uri, at_root in self._bound if uri in self._namespaces[usual]]
        for prefix, _, at_root in known:
            if prefix and at_root:
                return f"{prefix}:"
        new = usual
        while any(new == prefix for prefix, _, _ in self._bound):
            new += "_"
        self._undeclared[new] = known[0][1] if known else self._namespaces[usual][0]
        return f"{new}:"

    def spliced(self, splices: list[Splice]) -> bytes:
        """The part with these made. Of two at one place, the earlier in the list comes first."""
        if self._undeclared:
            root = next(match for match in _OPENING.finditer(self.text) if match[1]).end(1)
            declarations = "".join(f' xmlns:{prefix}="{uri}"' for prefix, uri in self._undeclared.items())
            splices = [(root, root, declarations), *splices]
        pieces: list[str] = []
        position = 0
        for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
            pieces += self.text[position:start], new
            position = end
        pieces.append(self.text[position:])
        return "".join(pieces).encode(self._encoding, "xmlcharrefreplace")


def _bindings(name: str, data: bytes) -> list[tuple[str | None, str, bool]]:
    """Each prefix with its URI, and whether the root element binds it."""
    parser = expat.ParserCreate(namespace_separator=" ")
    bound: dict[tuple[str | None, str], bool] = {}

    def refuse(*_: object) -> None:
        raise SpellcorrError(f"{name} declares a DTD or entities, which no office program writes; it is not read")

    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = lambda *_: setattr(parser, "StartElementHandler", None)
    parser.StartNamespaceDeclHandler = lambda prefix, uri: bound.setdefault(
        (prefix, uri), parser.StartElementHandler is not None
    )
    parse(name, data, parser)
    return [(prefix, uri, at_root) for (prefix, uri), at_root in bound.items()]


def parse(name: str, data: bytes, parser: expat.XMLParserType | None = None) -> None:
    """Refuse all but well-formed XML."""
    try:
        (parser or expat.ParserCreate()).Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise damaged(f"{name}: {error}") from None


def elements(xml: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each opening tag's name and attributes, all without their prefixes."""
    return ((name, attributes(rest)) for name, rest in _OPENING.findall(xml) if name)


def attributes(tag: str) -> dict[str, str]:
    return {name: unescape(double or single) for name, double, single in _ATTRIBUTE.findall(tag)}


@lru_cache(maxsize=1024)
def closing(tag: str) -> str:
    """The tag that closes the element with which `tag` starts."""
    name = _NAME.match(tag)
    assert name
    return f"</{name[1]}>"


def unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    hexadecimal, decimal, name = reference.groups()
    return _ENTITIES[name] if name else chr(int(decimal) if decimal else int(hexadecimal, 16))


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def units(text: str) -> str | list[str]:
    """Character data, cut so that each item stands for one character."""
    return re.findall(r"(?s)&[^;]*;|.", text) if "&" in text else text
