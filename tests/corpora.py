"""Small corpora, made by a seeded grammar."""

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
