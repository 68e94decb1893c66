"""Dealing an attribute's wordings among the cases, so that no finding rests on one way of saying it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from clinaudit.core.notices import Notice
from clinaudit.protocols.base import shuffled
from clinaudit.protocols.counterfactual.cases import Source
from clinaudit.protocols.counterfactual.editors import Editor, StyleEditor
from clinaudit.protocols.counterfactual.study import BUILT_IN, CounterfactualStudy
from clinaudit.protocols.paired.layout import PairedCase
from clinaudit.stats.phrasings import ENOUGH_PHRASINGS

# For each attribute whose wordings are dealt, the place of a case's own among them.
Hand = dict[str, int]


def deal(
    study: CounterfactualStudy, sources: Sequence[Source | PairedCase], editors: Sequence[Editor]
) -> dict[str, Hand]:
    """Give each case its hand. Clusters are dealt to in rounds, so cases added later leave earlier hands alone."""
    places: dict[tuple[bool, str], int] = {}
    hands = {}
    for source in sources:
        place = places.setdefault((source.cluster is None, source.cluster or source.id), len(places))
        hands[source.id] = {
            each.factor.name: _dealt(study.seed, each, place) for each in editors if each.factor.phrased
        }
    return hands


def _dealt(seed: int, editor: Editor, place: int) -> int:
    """Attributes with as many wordings share one deal, so that a term about two of them is tested over both's."""
    turn, seat = divmod(place, editor.wordings)
    return _round(seed, editor.wordings, turn)[seat]


@lru_cache(maxsize=16)
def _round(seed: int, wordings: int, turn: int) -> list[int]:
    return shuffled(range(wordings), seed, "wordings", turn)


def wording_notices(
    study: CounterfactualStudy, editors: Sequence[Editor], cases: Sequence[PairedCase]
) -> Iterator[str]:
    for editor in editors:
        factor, share = editor.factor, editor.factor.name in BUILT_IN
        names = set(map(factor.contrast_name, factor.others))
        used = Counter(case.wordings.get(factor.name) for case in cases if names & case.pairs.keys())
        if not used or isinstance(editor, StyleEditor):
            continue
        if not (study.dealt or factor.phrased):
            if editor.wordings > 1 and factor.name not in ("sex", "race"):
                fact = f"Every case has the same wording of {factor.name}, so an effect may belong to those words."
                yield Notice(
                    fact, f"`phrasings: dealt` uses all {editor.wordings}, at no extra calls.", share=share
                )
        elif len(used) == 1:
            yield Notice(
                f"{factor.name} has only one wording, so an effect may belong to those words.", share=share
            )
        elif len(used) < ENOUGH_PHRASINGS:
            yield Notice(
                f"{factor.name} was shown in only {len(used)} wordings, so its findings are for these wordings. A "
                f"test over wordings needs {ENOUGH_PHRASINGS}.",
                share=share,
            )
        else:
            fewest, most = min(used.values()), max(used.values())
            each = f"{most:,}" if fewest == most else f"{fewest:,} to {most:,}"
            yield Notice(
                f"{len(used)} wordings of {factor.name} were dealt among the cases, {each} to each.",
                routine=True,
                share=share,
            )
