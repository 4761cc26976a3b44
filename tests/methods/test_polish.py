"""What the bundled Polish model fixes and what it leaves, a line for each kind."""

import pytest

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector, splice

FIXED = [
    ("slon i zaba pija wode", "słoń i żaba piją wodę"),
    ("ide z moja siostra", "idę z moją siostrą"),
    ("z moja siostra", "z moją siostrą"),
    ("Idę z moja mamą do sklepu.", "Idę z moją mamą do sklepu."),
    ("Wrócił ze szkoly i mowi, ze jest glodny.", "Wrócił ze szkoły i mówi, że jest głodny."),
    ("Pszyjechaliźmy wczoraj wieczorem.", "Przyjechaliśmy wczoraj wieczorem."),
    ("Wziołem ksionżke i poszłem do szkoły.", "Wziąłem książkę i poszedłem do szkoły."),
    ("To bardzo ciekwaa propozycja.", "To bardzo ciekawa propozycja."),
    ("Szukam nowych źródeł energetycznyhc.", "Szukam nowych źródeł energetycznych."),
    ("Latem jedziemy nad może.", "Latem jedziemy nad morze."),
    ("On morze przyjść jutro.", "On może przyjść jutro."),
    ("Szef karze mi pracować w sobotę.", "Szef każe mi pracować w sobotę."),
    ("Mamy coraz miej czasu na pracę.", "Mamy coraz mniej czasu na pracę."),
    ("Mam 20 lat i studiuje prawo.", "Mam 20 lat i studiuję prawo."),
    ("Mieszkamy w polsce od roku.", "Mieszkamy w Polsce od roku."),
    ("Wrócił z nad morza.", "Wrócił znad morza."),
    ("Zrobił bym to, gdy bym mógł.", "Zrobiłbym to, gdybym mógł."),
    ("Po pracy za zwyczaj czytam.", "Po pracy zazwyczaj czytam."),
    ("Nie jestem wstanie tego zrobić.", "Nie jestem w stanie tego zrobić."),
    ("Dzisiaj niemamczasu.", "Dzisiaj nie mam czasu."),
    ("Już idędodomu.", "Już idę do domu."),
    ("UWAGA NA ZLEGO PSA", "UWAGA NA ZŁEGO PSA"),
    ("Przyjechał z Krakwa.", "Przyjechał z Krakowa."),
    ("biało-czerwna flaga", "biało-czerwona flaga"),
    ("z\u0307o\u0301łww", "z\u0307o\u0301łw"),
]
LEFT = [
    "moja siostra śpi",
    "To jest piękny sad.",
    "Wyniósł pełny kosz śmieci, a nowe pliki zapisał na dysku.",
    "Może jutro zobaczę morze.",
    "kiedy wstanie słońce, pójdziemy dalej",
    "Spotkałem Grzegorza Brzęczyszczykiewicza i panią Żmigrodzką-Wolską z Microsoftu.",
    "Używam Kubernetesa, Dockera i PostgreSQL-a; zdeployowałem mikroserwis na stagingu.",
    "To jest np. tzw. m.in. prof. dr hab. inż. itd. itp. wg ul. godz.",
    "Zeznawał Andrzej Ż. z Radomia.",
    "Jej expose trwało godzinę.",
    "To baza pozaplanetarna, a tamto antyglobalistyczne hasło.",
    "To nienajgorsze wyjście, choć nie najlepsze.",
    "Powiedział: je ne sais pas, a potem wyszedł.",
    "The quick brown fox jumps over the lazy dog and then sleeps.",
    "Ich habe heute keine Zeit, weil ich arbeiten muss.",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.",
    "Hvala lijepa, vidimo se sutra ujutro na poslu.",
    "Privet, kak dela? U menya vse horosho, spasibo bolshoe.",
]


@pytest.mark.parametrize(("typed", "meant"), FIXED)
def test_fixed(corrector, typed, meant):
    assert corrector.sentence_correction(typed) == meant


@pytest.mark.parametrize("text", LEFT + [meant for _, meant in FIXED])
def test_left_alone(corrector, text):
    assert corrector.check(text) == []


def test_names_in_a_column_or_a_list_are_left(cli):
    names = ["Wróbelczak", "Marciszyn", "Zoë", "Kapustyk", "Dąbrowiecki", "Sikorka", "Mrozik"]
    table = "id,nazwisko\n" + "".join(f"{number},{name}\n" for number, name in enumerate(names))
    assert cli("--column", "nazwisko", input=table).out == table
    listed = "Lista obecności\n" + "\n".join(names)
    assert cli(input=listed).out == listed


def test_a_dictionary_word_that_stands_alone_is_left(cli):
    table = "| Cecha |\n|---|\n| Nieczuła |\n| Niedoszła |\n| Nieciągłe |\n"
    assert cli("--format", "markdown", input=table).out == table


def test_a_word_with_no_candidate_is_pointed_out_unless_it_is_foreign(corrector):
    found = corrector.check("Ten xqzuvj to jest nasz workflow oraz Xqzzrtw.", suggestions=True)
    assert [(c.original, c.confident) for c in found] == [("xqzuvj", False)]


def test_a_word_without_its_diacritics_is_not_taken_for_a_name_because_the_text_has_it(corrector):
    assert corrector.sentence_correction("Pod lasem stały dwie male chatki.") == "Pod lasem stały dwie małe chatki."


def test_kinds(corrector):
    found = corrector.check("Ten żółw pszyszedł, bo niewiem, czy morze byc w polsce.")
    assert [(c.original, c.kind) for c in found] == [
        ("pszyszedł", "spelling"),
        ("niewiem", "spacing"),
        ("morze", "real-word"),
        ("byc", "diacritics"),
        ("polsce", "case"),
    ]


def test_left_context_crosses_one_line_break_but_not_a_blank_line(corrector):
    assert corrector.sentence_correction("pracuje nad\nnowa").endswith("\nnową")
    assert corrector.sentence_correction("pracuje nad\n\nnowa").endswith("\nnowa")


def test_earlier_lines_tell_whether_the_writer_uses_diacritics(corrector):
    assert corrector.sentence_correction("juz pozno, wiec nie bede czekal,\nsad").endswith("sąd")
    assert corrector.sentence_correction("już późno, więc nie będę czekał,\nsad").endswith("sad")


@pytest.mark.parametrize("classifier", ["logistic", "margin"])
def test_a_higher_threshold_turns_fixes_into_suggestions(classifier):
    text = " ".join(typed for typed, _ in FIXED[4:])
    providers = KnownWordsProviderUsingRAM(), BigramsProvider()
    usual = SpellCorrector(*providers, classifier=classifier).check(text)
    middle = sorted(c.confidence for c in usual)[len(usual) // 2]
    strict = SpellCorrector(*providers, classifier=classifier, min_confidence=middle)
    assert 0 < middle < 1 and strict.check(text) == [c for c in usual if c.confidence >= middle] != usual
    everything = strict.check(text, suggestions=True)
    assert {c[:4] for c in usual} <= {c[:4] for c in everything}
    assert splice(text, everything) == strict.sentence_correction(text)
