"""Picks values that are often usual, and sometimes the least or the most that a file may have."""

from random import Random

from sheets import limits

_ODD_NAMES = ["7", "A", "?!", "Ægir’s <b>&amp; {x} 100%", "Ελπίς", "a/b\\c", "W" * 60, "W" * (limits.NAME_LETTERS - 12)]
_BUNDLED_NAMES = ["Nuclear Torpedo", "Cylon Missile", "Viper", "Raider", "Galactica"]
_ODD_TEXTS = ["-", "- One\n- Two\n\n1. Three", "W" * 400, "Hold the line. " * 60, "a\n\n" * 40, "{{ 1 / 0 }} <i>"]
_LONGEST_TEXT = ("So say we all. " * 1000)[: limits.TEXT_LETTERS]


class Chance(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self._seed, self._names = seed, set()

    def another(self):
        """What is drawn from it changes nothing else in the file."""
        return Chance(f"{self._seed} again")

    def one_in(self, number):
        return self.randrange(number) == 0

    def some(self, choices, most=None):
        choices = list(choices)
        return self.sample(choices, self.randint(0, min(len(choices), most or len(choices))))

    def number(self, least, usual, most, rarity=8):
        """A large number that makes a command slow should be given a greater rarity."""
        if self.one_in(rarity):
            return self.choice([int(most), self.randint(least, most)])
        return least if self.one_in(6) else self.randint(least, max(least, min(usual, most)))

    def maybe(self, one_in, **keys):
        return {key: value for key, value in keys.items() if self.one_in(one_in)}

    def name(self, usual):
        """No two are the same, since they are what one entry calls another by."""
        name = self.choice([*_ODD_NAMES, *_BUNDLED_NAMES]) if self.one_in(8) else usual
        name = f"{name} {usual}" if name in self._names else name
        self._names.add(name)
        return name

    def label(self, usual):
        return self.choice(_ODD_NAMES) if self.one_in(12) else usual

    def text(self):
        return _LONGEST_TEXT if self.one_in(60) else self.choice([*_ODD_TEXTS, *["It is so."] * 6])

    def about_a_design(self):
        """Gives the keys that a design of any game may have."""
        side = self.choice(["colonial", "cylon", "Pirate"])
        about = self.maybe(4, side=side, **{"class": self.label(self.choice(["Battlestar", "Tug"]))})
        return about | self.maybe(10, points=self.number(0, 500, 999_999), notes=self.text(), source=self.label("Us"))
