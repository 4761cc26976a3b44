"""The context network as a rescorer. It costs a hundred times what the n-grams do, so it is asked only where they
leave a close call, and shown only the tokens near that. It reads the line as the n-grams would have it.
"""

from array import array

from spellcorr.candidates.word import Candidate
from spellcorr.providers.model import Model
from spellcorr.ranking.kernel import values
from spellcorr.ranking.lattice import Choice, Lattice
from spellcorr.ranking.network import ContextNetwork
from spellcorr.ranking.word_features import WORD_FEATURES, pair_feature, word_feature
from spellcorr.storage.hashed import mix
from spellcorr.storage.table import TableFile

UNSCORED = 1e9
REMEMBERED = 1 << 12  # words whose vectors are kept, since each is the sum of rows that lie far apart


class CloseCalls:
    def __init__(self, model: Model, file: TableFile) -> None:
        weights = model.weights
        self.name, self.network = "network", ContextNetwork(file)
        self.class_keys = model.language.table("class_keys")
        self.names, self.sums = array("Q", [0]) * REMEMBERED, values(REMEMBERED * self.network.size)
        self.weight: float = weights["network"]
        self.ngram_share: float = weights["ngrams_beside_network"]
        self.join_weight: float = weights["network_for_joins"]
        self.close: float = weights["close_call"]
        self.reach: float = weights["network_reach"]
        self.unsure: float = weights["unsure_neighbour"]
        self.before: int = weights["network_window"][0]
        self.after: int = weights["network_window"][1]

    def rescore(self, lattice: Lattice) -> list[float]:
        costs = list(lattice.costs)
        window: list[Choice] = []
        for choice in lattice.choices:
            if choice.place >= lattice.places.first and self.is_close(lattice, choice):
                if window and not self.shares_window(window[0], window[len(window) - 1], choice):
                    self.rescore_window(lattice, window, costs)
                    window = []
                window.append(choice)
        if window:
            self.rescore_window(lattice, window, costs)
        return costs

    def is_close(self, lattice: Lattice, choice: Choice) -> bool:
        if len(lattice.places.words) == 1:  # it has no context to read
            return False
        best, word = lattice.cheapest(choice.first, choice.end), lattice.places.words[choice.place]
        if word.listed and lattice.option(best).candidate.kind == "real-word":  # too grave for the n-grams alone
            return True
        limit, count = lattice.cost(best) + self.close, 0
        for option in range(choice.first, choice.end):
            count += lattice.cost(option) <= limit and is_scorable(lattice, choice, option)
        return count > 1

    def shares_window(self, first: Choice, last: Choice, choice: Choice) -> bool:
        """Whether reading on to the choice is less work than starting afresh."""
        fits = choice.place - first.place + self.before + self.after + 2 <= self.network.room
        return fits and 2 * (choice.place - last.place) <= self.before + self.after

    def rescore_window(self, lattice: Lattice, choices: list[Choice], costs: list[float]) -> None:
        first, last = choices[0], choices[len(choices) - 1]
        start, end = max(first.place - self.before, 0), min(last.place + 1 + self.after, len(lattice.places.words))
        self.network.clear(end - start)
        number = first_choice_from(lattice.choices, start)
        for place in range(start, end):
            choice = lattice.choices[number] if number < len(lattice.choices) else None
            if choice is not None and choice.place == place:
                self.add_readings(lattice, choice, place - start)
                number += 1
            else:
                self.add_word(lattice.places.words[place], place - start, 2)
        self.network.read(end - start, first.place - start, last.place - start)
        for choice in choices:
            self.rescore_choice(lattice, choice, choice.place - start, costs)

    def add_readings(self, lattice: Lattice, choice: Choice, token: int) -> None:
        """The likeliest, blended with the next if that is nearly as likely."""
        end = lattice.alone_until(choice)
        best = second = lattice.cheapest(choice.first, end)
        limit = lattice.cost(best) + self.unsure
        for option in range(choice.first, end):
            if option != best and lattice.cost(option) < limit:
                second, limit = option, lattice.cost(option)
        self.add_word(lattice.option(best).candidate, token, 1)
        self.add_word(lattice.option(second).candidate, token, 1)

    def rescore_choice(self, lattice: Lattice, choice: Choice, token: int, costs: list[float]) -> None:
        """The options that the network does not score keep their distance from the best that it does."""
        words, alone = lattice.places.words, lattice.alone_until(choice)
        limit = lattice.cost(lattice.cheapest(choice.first, choice.end)) + self.reach
        self.network.look(token, token)
        kept, least, shift = self.score(words[choice.place]), UNSCORED, 0.0
        weight = self.join_weight if alone < choice.end else self.weight
        share = self.ngram_share + self.weight - weight
        apart = 0.0  # what turns the score of a join into one that compares with those of the place alone
        for option in range(choice.first, choice.end):
            cost, own = lattice.cost(option), lattice.before("n-grams", option)
            if option == alone:
                self.network.look(token, token + 1)
                apart = kept - self.score_pair(words[choice.place], words[choice.place + 1])
            if option >= alone:
                following = words[choice.place + 1]
                own -= following.cost
            costs[option] = UNSCORED
            if option == choice.first or (cost <= limit and is_scorable(lattice, choice, option)):
                score = kept if option == choice.first else self.score(lattice.option(option).candidate) + apart
                costs[option] = new = own + share * (cost - own) - weight * score
                if cost < least:
                    least, shift = cost, new - cost
        for option in range(choice.first, choice.end):
            new = costs[option]
            if new == UNSCORED:
                costs[option] = lattice.cost(option) + shift

    def score(self, candidate: Candidate) -> float:
        if candidate.rest is not None:
            return self.score_pair(candidate, candidate.rest)
        self.add_word(candidate, -1, 1)
        return self.network.score()

    def score_pair(self, first: Candidate, second: Candidate) -> float:
        one, other = self.class_keys.cell(first.word_class), self.class_keys.cell(second.word_class)
        for number in range(WORD_FEATURES):
            self.network.add(-1, pair_feature(number, first.key, one, second.key, other), 1)
        return self.network.score()

    def add_word(self, word: Candidate, token: int, times: int) -> None:
        name, size = mix(word.key, word.word_class), self.network.size
        slot = name & (REMEMBERED - 1)
        if self.names[slot] != name:
            self.names[slot] = name
            text = word.text.partition(" ")[0].lower() if word.kind else word.text
            class_key = self.class_keys.cell(word.word_class)
            for unit in range(slot * size, (slot + 1) * size):
                self.sums[unit] = 0
            for number in range(WORD_FEATURES):
                self.network.sum_up(word_feature(number, text, word.key, class_key), self.sums, slot * size)
        self.network.add_sum(token, self.sums, slot * size, times)


def is_scorable(lattice: Lattice, choice: Choice, option: int) -> bool:
    """The network knows single words, and the pairs that are a right word when joined."""
    rest, word = lattice.option(option).candidate.rest, lattice.places.words[choice.place]
    return rest is None or (word.listed and rest.rest is None)


def first_choice_from(choices: list[Choice], place: int) -> int:
    low, high = 0, len(choices)
    while low < high:
        middle = (low + high) >> 1
        choice = choices[middle]
        low, high = (middle + 1, high) if choice.place < place else (low, middle)
    return low
