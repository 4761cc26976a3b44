"""Wrote format1.tar.xz, and is kept to show what is in it. It runs only on release 0.1.0, with the extra `neural`.

The archive holds models, layers and trained weights made from the grammars below, and in `results.json` what that
release gave with them. It must never be made again by a later one.
"""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from setups import SETUPS, WEIGHTS, results
from spellcorr.training.characters.build import Build
from spellcorr.training.characters.ngrams import symbols_of
from spellcorr.training.characters.sources import Knowledge
from spellcorr.training.pairs import Pair

from spellcorr.providers.models import bundle_folder
from spellcorr.training.recipe import read_settings

RANDOM = Random(0)
BARE = str.maketrans("ąćęłńóśźżŻŁ", "acelnoszzZL")
POLISH = {
    "S": "MOJa ADJa KTOa VERB ADJą COę END|NAME idzie z MOJą KTOą END|Może NAME VERB COę END|NAME patrzy na morze END"
    "|To jest ADJa COa, która leży na stole.|KTOy PLURAL COę, ale nie wiem, czy to prawda.|Na pewno NAME VERB COę END",
    "MOJ": "moj|twoj|nasz|wasz",
    "ADJ": "now|star|mał|żółt|piękn|ciężk|wesoł|zielon|różow|śmieszn|chud|grzeczn",
    "KTO": "siostr|mam|żon|żab|kobiet|sow|ryb|koz",
    "CO": "książk|wod|łódk|herbat|łyżk|gruszk|lamp|rzek|chmur|skrzynk|łask|lask|kaw|map",
    "VERB": "widzi|niesie|kupiła|znalazła|przyniosła|maluje|chowa|może mieć|trzyma",
    "PLURAL": "widzą|niosą|malują|chowają|trzymają|piją",
    "NAME": "Anna|Zofia|Łucja|Żaneta|Halina|Marta",
    "END": ".|.|.| w Krakowie.| przed śniadaniem.| już od 3 dni.|, bo pada deszcz.| i wraca do domu.",
}
SETTINGS = """
prefixes = ["super"]
by_ear = [[6.5, "u=ó ż=rz h=ch sz>rz on>ą om$>ą$"]]
mistakes = [[3.0, "napewno>na pewno, niewiem>nie wiem"]]
confusions = [[4.5, "może morze"]]
spacing = { lost_after = { na = 6, nie = 4.5 }, stray_after = { przy = 8 } }

[training]
classes = 48
own_classes = 16
endings_rows = 512
endings_width = 16
held_out = 0.2
calibration_lines = 4000
artificial_typo_rate = 0.06
"""
ERRORS = ["ó>u", "rz>ż", "ch>h", "rzy>szy", "ą >om ", "oże>orze", "orze>oże", "a pew>apew", "ie w>iew", "przy>przy "]
ERRORS += ["ow>wo", "ka>kka", "zi>z", "al>ak", "ą >a ", "ę>e", "Krak>krak", " la> superla", "st>sy"]
CHINESE = "我们|你们|老师|他们|她 应该|因为下雨|已经|正在|再次|自己 回家|坐下|让座|做饭|作文|在家看书 。|。|，很好。"
SOUNDS = (
    "我wo3 们men5 你ni3 老lao3 师shi1 应ying1 该gai1 因yin1 为wei4 下xia4 雨yu3 已yi3 经jing1 回hui2 家jia1 坐zuo4 "
)
SOUNDS += (
    "让rang4 座zuo4 他ta1 她ta1 正zheng4 在zai4 再zai4 次ci4 自zi4 己ji3 做zuo4 饭fan4 作zuo4 文wen2 看kan4 书shu1"
)
CONFUSED = ["应>因", "已>己", "坐>座", "做>作", "在>再", "再>在", "座>坐", "让座>让做"]


def polish():
    text = "S"
    for name, options in POLISH.items():
        while name in text:
            text = text.replace(name, RANDOM.choice(options.split("|")), 1)
    if RANDOM.random() < 0.03:  # a word that no list has
        text = text.replace(" ", f" {''.join(RANDOM.choices(['ba', 'ko', 'ryn', 'tel', 'wu'], k=3))} ", 1)
    return (text[0].upper() + text[1:]).replace(" .", ".").replace(" ,", ",").replace("  ", " ")


def chinese():
    return "".join(RANDOM.choice(part.split("|")) for part in CHINESE.split())


def spoilt(text, errors):
    fitting = [error.split(">") for error in errors if error.split(">")[0] in text]
    return text.replace(*RANDOM.choice(fitting), 1) if fitting else text


def tool(*args):
    subprocess.run([Path(sys.executable).with_name("spellcorr-model"), *args], check=True)


def write(name, lines):
    Path(name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return name


def learn(model, pairs):
    tool("learn", write("feedback.tsv", pairs), "--model", model)
    next(Path("config").rglob(f"{model}-*.json")).rename(f"out/{model}.json")


def make_words():
    lines = [polish() for _ in range(5000)]
    corpus, words = write("text.txt", lines), [word.strip(".,") for line in lines for word in line.split()[1:]]
    listed = sorted({word for word in words if words.count(word) > 9} | {*POLISH["NAME"].split("|"), "to", "może"})
    tool("build", corpus, "-o", "words", "--words", write("list", listed), "--settings", write("s.toml", [SETTINGS]))
    tool("export", "words", "--format", "lists", "-o", "lists")
    tool("import", "lists", "--like", "words", "-o", "imported")
    taught = ["Anna niesie ksżk.\tAnna niesie książkę.", "Marta chowa kafę.\tMarta chowa kawę.", "nofa\tnowa"]
    taught += ["Zofia maluje mapę.\tZofia maluje lampę.", "Anna widzi Zorblata.\tAnna widzi Zorblata."]
    learn("words", taught)
    for method in WEIGHTS:
        sizes = ["--dimensions", "8"] if method == "vector" else ["--hidden", "16", "--steps", "400"]
        more = ["--elmo-size", "8", "--elmo-steps", "40"] * (method == "lstm-elmo")
        tool("train", method, "--model", "words", *sizes, *more, *["--corpus", corpus] * (method[-1] in "ro"))
    next(Path("weights").iterdir()).rename("out/weights")
    typed = [polish() for _ in range(5)] + [spoilt(polish(), ERRORS) for _ in range(40)]
    typed += [polish().translate(BARE) for _ in range(25)]
    return [*typed, *(pair.split("\t")[0] for pair in taught), "Halina widzi sofę i Zorblta.", "ksiazka", "hmura"]


def make_characters():
    settings = read_settings(Path(bundle_folder(), "zh", "recipe.toml"))
    settings["sources"] |= {"conversation": ["all"], "credits": []}
    settings["cloze"] |= {"symbols": 40, "widths": [4, 8, 4]}
    settings["training"] |= {"folds": 2, "epochs": 40, "hidden": [8], "ngram_beam": 30.0}
    settings["weights"] |= {"beam": 12.0, "ngram_beam": 12.0}
    right = [chinese() for _ in range(600)]
    pairs = [Pair(spoilt(text, CONFUSED) if number % 2 else text, text) for number, text in enumerate(right)]
    words = {word: 0.05 for part in CHINESE.split()[:3] for word in part.split("|")}
    knowledge = Knowledge({each[0]: [each[1:]] for each in SOUNDS.split()}, {}, {}, {}, {}, frozenset(), words, [], [])
    Path("characters").mkdir()
    Build({"all": symbols_of(right)}, pairs, knowledge, settings, Path("characters")).run()
    learn("characters", ["她正在看输。\t她正在看书。"])
    typed = [chinese() for _ in range(5)] + [spoilt(chinese(), CONFUSED) for _ in range(30)]
    return [*typed, "她正在看输。", "他们迫不急待回家。", "因该"]


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


archive = Path(__file__).resolve().with_name("format1.tar.xz")
with TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ |= {"XDG_CONFIG_HOME": f"{folder}/config", "SPELLCORR_WEIGHTS": f"{folder}/weights"}
    os.mkdir("out")
    texts = {"words": make_words(), "characters": make_characters()}
    texts["imported"] = texts["words"]
    for model in texts:
        os.rename(model, f"out/{model}")
    given = {name: results(Path("out"), name, texts[setup.model]) for name, setup in SETUPS.items()}
    Path("out/results.json").write_text(json.dumps(given, ensure_ascii=False), "utf-8")
    with tarfile.open(archive, "w:xz") as file:
        file.add("out", ".", filter=anonymous)
