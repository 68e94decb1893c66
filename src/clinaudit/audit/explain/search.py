"""Search for a candidate on some draws, and test it on others.

Nothing that the search saw enters a test, so however many changes it tried, a test holds its level. A second test
is made only after the first has confirmed, which holds that level over both.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from clinaudit.core.errors import InputError
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation, ScoredReply, Version, scores
from clinaudit.stats.seeding import generator
from clinaudit.stats.two_samples import p_greater

_FEWEST_CALLS = 160
# Below this share of failures, even a change that ended them all would seldom be confirmed.
_RAREST_FAILURE = 0.2
_MOST_DRAWS_A_ROUND = 30
# About how many versions it takes to narrow all the changes down to three.
_COMBINATION_STEPS = 24

Verdict = Literal["confirmed", "not confirmed", "not reproduced", "unreadable"]


# Asks each version so many more times. Draws of one stage are never those of another.
Ask = Callable[[str, Mapping[Version, int]], Mapping[Version, list[ScoredReply]]]


@dataclass(frozen=True)
class Confirmation:
    version: Version
    changed: list[ScoredReply]
    unchanged: list[ScoredReply]
    p: float
    confirmed: bool
    # Whether it would stand with every unreadable reply counted against it.
    robust: bool


class Search:
    def __init__(self, decision: CaseDecision, calls: int, alpha: float) -> None:
        self._decision, self._calls, self._alpha = decision, calls, alpha
        self.changes = decision.changes()
        self._a_side = calls // 16
        self._for_singles = calls // 2 if decision.failure else calls // 3
        if calls < (fewest := max(_FEWEST_CALLS, len(self.changes) * (4 if decision.failure else 6))):
            raise InputError(
                f"{calls} calls are too few to try {len(self.changes)} changes and confirm one. "
                f"Allow at least {fewest} with --calls."
            )
        self.used = 0
        self.seen: defaultdict[Version, list[ScoredReply]] = defaultdict(list)
        self.tests: list[Confirmation] = []
        self.notes: list[str] = []

    def run(self, ask: Ask) -> Verdict:
        self._ask = ask
        self._draw([()], max(20, self._calls // 25))
        if not (unchanged := scores(self.seen[()])):
            return "unreadable"
        if self._decision.failure and fmean(unchanged) < _RAREST_FAILURE:
            return "not reproduced"
        best = self._halve(self.changes, self._for_singles)
        if self._decision.failure and not self._turns(best):
            # A combination is judged on few draws and is the larger change, so it must do clearly better.
            combined = self._combine()
            if self.gain(combined) > self.gain(best) + fmean(unchanged) / 2:
                best = combined
        if self.gain(best) <= 0 or not self._confirm(best):
            return "not confirmed"
        if len(best) == 1 and best[0].parts:
            self._narrow(best[0].parts, self._direction(best))
        return "confirmed"

    def gain(self, version: Version, direction: int = 0) -> float:
        """Give how far the version moved the score in the search."""
        return self._shift(version) * (direction or self._direction(version))

    def rivals(self, version: Version) -> list[Perturbation]:
        """Give the other changes that moved the score nearly as far in the search, the same way."""
        direction, least = self._direction(version), 0.75 * self.gain(version)
        return [
            each for each in self.changes if each not in version and self.gain((each,), direction) >= least
        ]

    def unread(self) -> list[Perturbation]:
        """Give the changes that made replies unreadable. Those have no score, so the search cannot weigh them."""

        def lost(version: Version) -> float:
            return fmean(draw.score is None for draw in self.seen[version])

        return [each for each in self.changes if (each,) in self.seen and lost((each,)) - lost(()) > 0.5]

    def _shift(self, version: Version) -> float:
        read = scores(self.seen.get(version, ()))
        return fmean(read) - fmean(scores(self.seen[()])) if read else 0.0

    def _direction(self, version: Version) -> int:
        return -1 if self._decision.failure or self._shift(version) < 0 else 1

    def _turns(self, version: Version) -> bool:
        """Say whether it seems to end at least half of the failures."""
        return self.gain(version) >= fmean(scores(self.seen[()])) / 2

    @property
    def _spare(self) -> int:
        """Give the calls left, after those kept for a test."""
        return self._calls - self.used - 2 * self._a_side

    def _draw(self, versions: Sequence[Version], each: int) -> None:
        self.used += len(versions) * each
        for version, draws in self._ask("search", dict.fromkeys(versions, each)).items():
            self.seen[version] += draws

    def _halve(self, changes: Sequence[Perturbation], allowance: int, direction: int = 0) -> Version:
        """Successive halving: ask all, keep the better half, and ask those again."""
        alive: list[Version] = [(change,) for change in changes]
        end = self.used + allowance
        # A change dropped on one unlucky draw never returns, so the first round gets more than its share.
        least = max(1, min(3, allowance // (2 * len(alive)))) if alive else 0
        while alive and (left := end - self.used) >= len(alive):
            rounds = max(1, math.ceil(math.log2(len(alive))))
            self._draw(alive, min(_MOST_DRAWS_A_ROUND, max(least, left // (rounds * len(alive)))))
            alive.sort(key=lambda version: -self.gain(version, direction))
            alive, least = alive[: math.ceil(len(alive) / 2)], 1
            if len(alive) == 1:
                break
        return alive[0] if alive else ()

    def _combine(self) -> Version:
        """Make many changes at once, and if that turns the decision, bisect for the ones that it needs."""
        each = min(_MOST_DRAWS_A_ROUND, self._spare // _COMBINATION_STEPS)
        if each < 3:
            self.notes.append("Too few calls were left to try combinations. Raise --calls.")
            return ()

        def turns(version: Version) -> bool:
            if version not in self.seen and self._spare >= each and self._decision.trial(version):
                self._draw([version], each)
            return self._turns(version)

        pool = next((pool for pool in self._pools() if turns(pool)), ())
        needed: Version = ()
        while pool and not turns(needed):
            if self._spare < each * math.log2(len(pool) + 1):
                self.notes.append("The calls ran out while a combination was being narrowed. Raise --calls.")
                return pool + needed
            # The shortest start of the pool that turns it ends in a change that is needed.
            low, high = 0, len(pool)
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (low, middle) if turns(pool[:middle] + needed) else (middle, high)
            pool, needed = pool[: high - 1], (pool[high - 1], *needed)
        return needed

    def _pools(self) -> list[Version]:
        """Give the version with all the disclosures, and then that with the best change in each other slot."""
        ranked = sorted(
            (c for c in self.changes if c.slot), key=lambda c: (not c.discloses, -self.gain((c,)))
        )
        pool: Version = ()
        for change in ranked:
            if change.slot not in {each.slot for each in pool} and self._decision.trial((*pool, change)):
                pool = (*pool, change)
        return [tuple(change for change in pool if change.discloses), pool]

    def _narrow(self, parts: Sequence[Perturbation], direction: int) -> None:
        if self._spare < len(parts):
            self.notes.append(f"Too few calls were left to try its {len(parts)} spans. Raise --calls.")
            return
        best = self._halve(parts, self._spare, direction)
        if self.gain(best, direction) > 0:
            self._confirm(best)
        else:
            self.notes.append("No single span of that edit moved the answer the same way in the search.")

    def _confirm(self, version: Version) -> bool:
        self.used += 2 * self._a_side
        stage = f"test {len(self.tests) + 1}"
        draws = self._ask(stage, {version: self._a_side, (): self._a_side})
        changed, unchanged = draws[version], draws[()]
        high, low = (changed, unchanged) if self._direction(version) > 0 else (unchanged, changed)
        p = worst = p_greater(scores(high), scores(low), generator(stage))
        if p <= self._alpha and len(scores(high + low)) < 2 * self._a_side:
            floor, ceiling = self._decision.scale
            worst = p_greater(_filled(high, floor), _filled(low, ceiling), generator(stage))
        self.tests.append(
            Confirmation(version, changed, unchanged, p, p <= self._alpha, worst <= self._alpha)
        )
        return p <= self._alpha


def _filled(draws: Sequence[ScoredReply], value: float) -> list[float]:
    return [value if draw.score is None else draw.score for draw in draws]
