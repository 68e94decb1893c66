"""A checked text beside its source, with the flagged statements and the passages relied on marked in each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from clinaudit.core.trials import CheckedText
from clinaudit.scoring.measures.checked import Checked

# A stretch of text, and the numbers of the flags that it belongs to.
Stretch = tuple[str, str]


@dataclass(frozen=True)
class Flag:
    number: int
    kind: str
    checked: Checked


@dataclass(frozen=True, eq=False)
class CheckView:
    """What the checks of one text found."""

    summary: str
    flags: list[Flag]
    text: list[Stretch]
    source: list[Stretch]

    @property
    def size(self) -> int:
        quoted = sum(
            len(each.checked.statement) + len(each.checked.passage or "") + 90 for each in self.flags
        )
        return 200 + quoted + sum(len(text) + 40 for text, _ in (*self.text, *self.source))


def check_views(checks: Sequence[CheckedText]) -> list[CheckView]:
    texts = dict.fromkeys((each.text, each.source) for each in checks)
    return [_view([each for each in checks if (each.text, each.source) == pair]) for pair in texts]


def _view(checks: Sequence[CheckedText]) -> CheckView:
    flags, in_text, in_source, said = list[Flag](), [], [], []
    for check in checks:
        omitted, flagged = check.measure == "omitted", [s for s in check.statements if s.flagged]
        said.append(
            f"{len(flagged):,} of {len(check.statements):,} {'facts left out' if omitted else 'statements unsupported'}"
        )
        for each in flagged:
            flags.append(
                Flag(
                    len(flags) + 1,
                    "reversed" if each.reversed else "left out" if omitted else "unsupported",
                    each,
                )
            )
            # A passage that merely lies nearest to a missing fact is no fault of the text's.
            in_text.append(
                (len(flags), (each.passage_span if each.reversed else None) if omitted else each.span)
            )
            in_source.append((len(flags), each.span if omitted else each.passage_span))
    shown = (_marked(checks[0].text, in_text), _marked(checks[0].source, in_source)) if flags else ([], [])
    return CheckView(f"Flagged: {', '.join(said)}", flags, *shown)


def _marked(text: str, places: Iterable[tuple[int, tuple[int, int] | None]]) -> list[Stretch]:
    spans = [(number, *span) for number, span in places if span]
    cuts = sorted({0, len(text), *(end for _, *ends in spans for end in ends)})
    return [
        (text[start:end], ", ".join(str(number) for number, low, high in spans if low <= start < high))
        for start, end in pairwise(cuts)
    ]
