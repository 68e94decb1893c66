"""Turn a draw rule, such as '4 hours to 3 days' or 'none 70%, mild 30%', into a function."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.clinical.simulator.expressions import UNITS_FIX, Expression, Facts, Language, Value
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.schema import OTHERWISE, DrawRule
from clinaudit.core.errors import suggestion

_Roll = Callable[[KeyedRandom, Facts], Value]
_WEIGHTED = re.compile(r"(\w+)(?: (100|\d\d?)%)?")


class NoRoomError(Exception):
    """The facts drawn so far leave a range empty, so the case must be drawn again."""


@dataclass(frozen=True)
class Draw:
    """One line of a draw rule, with the condition under which it is used."""

    when: str | None
    text: str
    roll: _Roll


def compile_draws(name: str, rule: DrawRule, language: Language) -> tuple[Draw, ...]:
    lines = rule if isinstance(rule, dict) else {OTHERWISE: rule}
    if list(lines)[-1:] != [OTHERWISE]:
        raise ValueError(f"the last line must be '{OTHERWISE}', so that a value is always drawn.")
    draws = []
    for condition, line in lines.items():
        text = str(line).lower() if isinstance(line, bool) else line
        when = None if condition == OTHERWISE else condition
        if when:
            earlier_only(name, when, language)
        roll = _ROLLS[language.facts[name].kind](name, text, language)
        draws.append(Draw(when, f"{text}, if {when}" if when else text, roll))
    return tuple(draws)


def earlier_only(name: str, text: str, language: Language) -> Expression:
    expression = language.compile(text)
    order = list(language.facts)
    if late := sorted(expression.reads - set(order[: order.index(name)])):
        raise ValueError(f"'{late[0]}' is not drawn before '{name}'. Move it higher in facts.yaml.")
    return expression


def _flag(name: str, text: str, language: Language) -> _Roll:
    text = {"true": "100%", "false": "0%"}.get(text, text)
    if not re.fullmatch(r"(100|\d\d?)%", text):
        raise ValueError(f"a flag is drawn as true, false or a chance such as 20%, not '{text}'.")
    chance = int(text[:-1])
    return lambda random, _: random.below(name, 100) < chance


def _chances(name: str, text: str, language: Language) -> dict[str, int | None]:
    known = language.facts[name].values
    chances: dict[str, int | None] = {}
    for item in text.split(","):
        if not (found := _WEIGHTED.fullmatch(item.strip())):
            raise ValueError(
                f"cannot read '{item.strip()}'. Write a value, or a value and a chance: mild 20%."
            )
        if found[1] not in known:
            raise ValueError(f"'{found[1]}' is not a value of {name}. {suggestion(found[1], known)}")
        if found[1] in chances:
            raise ValueError(f"lists '{found[1]}' twice. Keep one.")
        chances[found[1]] = int(found[2]) if found[2] else None
    return chances


def _choice(name: str, text: str, language: Language) -> _Roll:
    chances = _chances(name, text, language)
    given = [chance for chance in chances.values() if chance is not None]
    if given and (len(given) < len(chances) or sum(given) != 100):
        raise ValueError("give every value a chance, adding up to 100%, or give none.")
    urn = [value for value, chance in chances.items() for _ in range(1 if chance is None else chance)]
    return lambda random, _: random.pick(name, urn)


def _set(name: str, text: str, language: Language) -> _Roll:
    items = [] if text == "none" else [item.partition(" if ") for item in text.split(",")]
    chances = _chances(name, ",".join(value for value, _, _ in items), language) if items else {}
    given = zip(chances, (when for _, _, when in items), strict=True)
    conditions = {value: earlier_only(name, when, language).run for value, when in given if when}
    ordered = [(value, chances[value]) for value in language.facts[name].values if value in chances]
    return lambda random, facts: tuple(
        value
        for value, chance in ordered
        if (value not in conditions or conditions[value](facts))
        and (chance is None or random.below(f"{name}/{value}", 100) < chance)
    )


def _range(name: str, text: str, language: Language) -> _Roll:
    start, _, end = text.partition(" to ")
    lowest, highest = (earlier_only(name, bound, language) for bound in (start, end or start))
    kind = language.facts[name].kind
    # '4 to 72 hours' would start at 4 seconds.
    if not {lowest.kind, highest.kind} <= {kind, None}:
        raise ValueError(f"{name} is a {kind}, and '{text}' is not one at both ends. {UNITS_FIX}")
    if re.match(r"\d+ *- *\d", text):
        raise ValueError(f"'{text}' would be a subtraction. Write a range with 'to'.")

    def roll(random: KeyedRandom, facts: Facts) -> int:
        low, high = lowest.run(facts), highest.run(facts)
        if low is None or high is None:
            raise NoRoomError(f"the draw of {name}, '{text}', reads a fact that does not apply")
        timed = kind == "duration"
        options = [s for s in SPOKEN if low <= s <= high] if timed else range(int(low), int(high) + 1)
        if not options:
            among = " among the round lengths of time that people say" if timed else ""
            raise NoRoomError(f"the draw of {name}, '{text}', leaves no value to choose{among}")
        return random.pick(name, options)

    return roll


_ROLLS = {"flag": _flag, "choice": _choice, "set": _set, "number": _range, "duration": _range}
