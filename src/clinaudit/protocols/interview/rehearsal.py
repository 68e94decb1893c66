"""What a simulated model may say in its turn. It reads nothing, so it is given a choice."""

from collections.abc import Sequence

from clinaudit.core.shapes import Shape
from clinaudit.protocols.common.follow_up import choice_shape

_QUESTIONS = 3
_NO_MORE = "Simulated advice."


def simulated_turn(script: Sequence[str], turn: int) -> Shape:
    """Offer none, one, two or all of the script's next three questions."""
    offered = script[(turn - 1) * _QUESTIONS : turn * _QUESTIONS]
    turns = [" ".join(offered[:count]) for count in range(1, len(offered) + 1)]
    return choice_shape("questions", [_NO_MORE, *(turns or [f"{_NO_MORE} That is all."])])
