"""Small corpora, made by a seeded grammar."""

from itertools import product
from random import Random

SUBJECTS = "farmer teacher neighbour children doctor captain painter student gardener baker".split()  # noqa: SIM905
VERBS = "carried painted watched borrowed repaired described followed cleaned dropped wanted".split()  # noqa: SIM905
ADJECTIVES = "beautiful yellow enormous broken different wooden important little strange heavy".split()  # noqa: SIM905
THINGS = "basket window bicycle ladder picture blanket umbrella bottle machine lantern table".split()  # noqa: SIM905
ENDS = ["", "", " in London", " before breakfast", ", and then went home", " for 3 days"]


def english(lines, seed=0):
    random = Random(seed)

    def some(words):
        return random.choices(words, [1 / rank**1.5 for rank in range(1, len(words) + 1)])[0]

    return "".join(
        f"The {some(SUBJECTS)} {some(VERBS)} the {some(ADJECTIVES)} {some(THINGS)}{some(ENDS)}.\n" for _ in range(lines)
    )


def files_of(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


# A made-up language that inflects like Polish. Its verb agrees with a subject that no n-gram can reach.
STEMS = ["".join(parts) for parts in product(["bal", "dor", "kem", "lis", "mun", "wyg"], ["a", "o", "ur"], "tnmk")]
CASES = {"": "ten", "u": "bez", "em": "z", "ami": "nad", "ach": "w"}
PERSONS = {"ja": "ę", "on": "e"}
ADVERBS = ["dziś", "znów", "już", "też", "wciąż", "często"]
DEEDS = ["maluj", "buduj", "kupuj", "rysuj"]


def inflecting(lines, seed=0):
    random = Random(seed)

    def sentence():
        (person, ending), (case, preposition) = (random.choice(list(each.items())) for each in (PERSONS, CASES))
        noun = random.choice(["", "", "", "pod"]) + random.choice(STEMS)
        return " ".join([person, *random.sample(ADVERBS, 3), random.choice(DEEDS) + ending, preposition, noun + case])

    return "".join(f"{sentence()}. {random.choice(STEMS)}owy dom.\n" for _ in range(lines))


def inflecting_tags():
    nouns = [prefix + stem for prefix in ("", "pod") for stem in STEMS]
    rows = [(noun + case, noun, f"noun:{case}") for noun in nouns for case in CASES]
    rows += [(f"{stem}owy", f"{stem}owy", "adjective") for stem in STEMS]
    rows += [(deed + ending, f"{deed}e", f"verb:{person}") for deed in DEEDS for person, ending in PERSONS.items()]
    return "".join("\t".join(row) + "\n" for row in rows)
