"""What the bundled English model fixes and what it leaves."""

import pytest

from spellcorr import correct

FIXED = [
    ("I definately recieved your mesage.", "I definitely received your message."),
    ("I dont know why she didnt come.", "I don't know why she didn't come."),
    ("I think its a good idea.", "I think it's a good idea."),
    ("The dog wagged it's tail.", "The dog wagged its tail."),
    ("Their is a book on the table.", "There is a book on the table."),
    ("They sold there house last year.", "They sold their house last year."),
    ("She is much taller then her brother.", "She is much taller than her brother."),
    ("We walk alot.", "We walk a lot."),
]
LEFT = [
    "My favourite colour is grey, and my neighbor's favorite color is gray.",
    "They organised the programme; we organized the program.",
    "Mr. Brzezinski met Ngozi Okonjo-Iweala at the WTO.",
    "It’s their turn, and then it’s yours.",
]


@pytest.mark.parametrize(("typed", "meant"), FIXED)
def test_fixed(typed, meant):
    assert correct(typed, "en") == meant


@pytest.mark.parametrize("text", LEFT + [meant for _, meant in FIXED])
def test_left_alone(text):
    assert correct(text, "en") == text
