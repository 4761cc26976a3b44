"""Right words that the dictionary lacks stay, and the errors beside them do not."""

import pytest

from spellcorr import correct

LEFT = [
    ("pl", "Ten endpointowy test sprawdza podkomponenty."),
    ("pl", "Wrzuć commita na forka."),
    ("pl", "Wieś ma 300 gospod. i jeden sklep."),
    ("pl", "To było baaaardzo dawno."),
    ("pl", "Chciałem tylko zapyt... nieważne."),
    ("pl", "Chodzi do klasy IIa."),
    ("pl", "Ten wajdżet działa.\n\nDrugiego wajdżetu nie ma.\n\nLista wajdżetów jest pusta."),
    ("pl", "Tekst.\n\nmatplot\n\nDalszy tekst."),
    ("en", "The value is memoized and then deserialized."),
]
MENDED = [
    ("Wrzuć commita na forka, ktury znasz. To ten, ktury działa.", "ktury", "który"),
    ("Rozmawiam z kolegą. Jest tu tyIko on.", "tyIko", "tylko"),
    ("DZiękuję za list.", "DZiękuję", "Dziękuję"),
    ("Używam Docker'a od roku.", "Docker'a", "Dockera"),
    ("To mogło by pomóc.", "mogło by", "mogłoby"),
]


@pytest.mark.parametrize("fast", [False, True])
@pytest.mark.parametrize(("language", "text"), LEFT)
def test_a_term_stays(language, text, fast):
    assert correct(text, language, fast=fast) == text


@pytest.mark.parametrize(("text", "wrong", "right"), MENDED)
def test_an_error_is_mended(text, wrong, right):
    assert correct(text) == text.replace(wrong, right)
