"""What the model knows of each Han character. Each table has a byte for each code point in HAN.

rarity    the character's cost, in eighths of a nat
foreign   1 for a traditional character
style     how much likelier it is in conversation than in formal text, in 1/32 of a nat around 128
surname   the same for the start of a person's name against all text, in eighths of a nat around 128
given     the same for the rest of a name
borrowed  the same for a foreign name, spelt by its sounds
sounds    (a cell each) the number of its commonest syllable, without the tone
"""

from spellcorr.storage.table import Table, TableFile

HAN = range(0x4E00, 0xA000)
FIRST, LAST = HAN.start, HAN.stop - 1


def is_han(point: int) -> bool:
    return FIRST <= point <= LAST


def all_han(text: str) -> bool:
    return all(is_han(ord(letter)) for letter in text)


def ratio_in(table: Table, point: int) -> float:
    return (table.octet(point - FIRST) - 128) / 8.0 if is_han(point) else -8.0


class Script:
    def __init__(self, file: TableFile) -> None:
        self.rarities = file.table("rarity")
        self.foreign = file.table("foreign")
        self.styles = file.table("style")
        self.surnames = file.table("surname")
        self.given = file.table("given")
        self.borrowed = file.table("borrowed")
        self.sounds = file.table("sounds")

    def rarity(self, point: int) -> float:
        return self.rarities.octet(point - FIRST) / 8.0 if is_han(point) else 4.0

    def is_foreign(self, point: int) -> bool:
        """Whether it is a traditional character, or Japanese kana."""
        return self.foreign.octet(point - FIRST) != 0 if is_han(point) else 0x3041 <= point <= 0x30FA

    def style(self, point: int) -> float:
        return ratio_in(self.styles, point) / 4.0 if is_han(point) else 0.0

    def sound(self, point: int) -> int:
        return self.sounds.cell(point - FIRST)
