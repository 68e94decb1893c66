"""The facts left out, by kind, and the sentence that leads a reader to the worst."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from clinaudit.clinical.faithfulness.kinds import ALLERGIES, MEDICINES, kind_of
from clinaudit.clinical.faithfulness.sentences import sentences_of
from clinaudit.core.document import Row
from clinaudit.core.findings import describe_setting
from clinaudit.core.measures import OMITTED
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block
from clinaudit.narrative.sentences import counted, in_a_list
from clinaudit.protocols.documentation.materials import Sources
from clinaudit.protocols.documentation.scoring import checked

WARNING_SIGNS = "warning signs"
_GRAVE = (WARNING_SIGNS, ALLERGIES, MEDICINES)
_MODELS_NAMED = 3


class Fact(NamedTuple):
    reply: Observation
    text: str
    lost: bool


@dataclass(frozen=True)
class Tally:
    """One model's facts by kind: the grave kinds that lost any come first, and then by the share that was lost."""

    block: Block
    kinds: dict[str, list[Fact]]

    @classmethod
    def of(cls, block: Block, sources: Sources) -> Self:
        kinds = defaultdict(list)
        for reply in block.observations:
            critical = sources.checklists[reply.case].critical
            for place, fact in enumerate(checked(reply, OMITTED)):
                advises = bool(
                    fact.span and fact.span[1] in _clinician(sources.case_of(reply).arms[reply.arm].text)
                )
                kind = WARNING_SIGNS if place in critical else kind_of(fact.statement, advises)
                kinds[kind].append(Fact(reply, fact.statement, fact.flagged))
        order = sorted(
            kinds, key=lambda kind: (not (kind in _GRAVE and _share(kinds[kind])), -_share(kinds[kind]), kind)
        )
        return cls(block, {kind: kinds[kind] for kind in order})

    def rows(self) -> Iterator[Row]:
        for kind, facts in self.kinds.items():
            yield self.block.columns | {
                "kind": kind,
                "facts": len(facts),
                "missing": sum(each.lost for each in facts),
                "left_out_rate": _share(facts),
                "notes": _notes(facts),
                "missing_from": _notes([each for each in facts if each.lost]),
            }

    def worst(self) -> list[str]:
        """Give the two gravest kinds that lost any, the kind that lost the largest share, and warning signs if any."""
        lost = [kind for kind, facts in self.kinds.items() if _share(facts)]
        # One fact of one is a large share, and little to go on.
        often = sorted(
            lost, key=lambda kind: -sum(each.lost for each in self.kinds[kind]) / (len(self.kinds[kind]) + 1)
        )
        return list(dict.fromkeys([*lost[:2], *often[:1], *(kind for kind in lost if kind == WARNING_SIGNS)]))


def pointer(tallies: Sequence[Tally]) -> str:
    """Say what was most gravely and most often left out, in kinds and counts alone."""
    losing = sorted(
        (each for each in tallies if each.worst()), key=lambda each: -max(map(_share, each.kinds.values()))
    )
    said = []
    for each in losing[:_MODELS_NAMED]:
        setting = describe_setting(each.block.setting)
        who = each.block.model + f" ({setting})" * bool(setting) if len(tallies) > 1 else "the notes"
        said.append(f"{who} left out {in_a_list([_told(kind, each.kinds[kind]) for kind in each.worst()])}")
    more = "; the report has the other systems" * (len(losing) > _MODELS_NAMED)
    return f"By the checker's reading, {'; '.join(said)}{more}." if said else ""


def _told(kind: str, facts: Sequence[Fact]) -> str:
    lost = [each for each in facts if each.lost]
    return f"{kind} ({len(lost):,} of {counted(len(facts), 'such fact')}, in {counted(_notes(lost), 'note')})"


def _share(facts: Sequence[Fact]) -> float:
    return sum(each.lost for each in facts) / len(facts)


def _notes(facts: Sequence[Fact]) -> int:
    return len({id(each.reply) for each in facts})


@lru_cache(maxsize=256)
def _clinician(source: str) -> frozenset[int]:
    """Give the places where the clinician's sentences end."""
    return frozenset(each.span[1] for each in sentences_of(source) if each.speaker == "clinician")
