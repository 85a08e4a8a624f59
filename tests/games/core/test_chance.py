from collections import Counter
from itertools import permutations, product

from games.core.chance import Chance, FastChance


class Scripted(Chance):
    def __init__(self, *results):
        self.results = list(results)
        self.asked = []

    def below(self, n):
        self.asked.append(n)
        return self.results.pop(0)


def test_a_die_shows_one_more_than_the_draw():
    chance = Scripted(0, 19)
    assert (chance.roll(), chance.roll(20), chance.asked) == (1, 20, [6, 20])


def test_each_sequence_of_draws_gives_another_shuffle():
    draws = product(range(4), range(3), range(2), range(1))
    assert sorted(Scripted(*one).shuffled("abcd") for one in draws) == sorted(permutations("abcd"))


def test_a_sample_draws_without_putting_back_and_leaves_the_bag_alone():
    bag, chance = ["a", "b", "c"], Scripted(1, 1)
    assert (chance.sample(bag, 2), chance.asked, bag) == (("b", "c"), [3, 2], ["a", "b", "c"])


def test_a_sample_stops_when_the_bag_is_empty():
    assert Scripted(0).sample("a", 5) == ("a",)


def test_a_seed_repeats_its_draws():
    first, again, other = (FastChance(seed).shuffled(range(30)) for seed in ("a", "a", "b"))
    assert first == again != other


def test_a_fast_die_is_fair():
    chance = FastChance(1)
    faces = Counter(chance.roll() for _ in range(60_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    chi_squared = sum((count - 10_000) ** 2 / 10_000 for count in faces.values())
    assert chi_squared < 20.5, "the 0.1% point for five degrees of freedom"
