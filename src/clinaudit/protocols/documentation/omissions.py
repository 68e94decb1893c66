"""What the report shows of the facts: those most often left out, and each case's warning signs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.core.document import CaseView, Row, Section, Table
from clinaudit.core.measures import OMITTED
from clinaudit.inference.blocks import Block
from clinaudit.protocols.common.sections import report_section
from clinaudit.protocols.documentation.materials import Sources
from clinaudit.protocols.documentation.scoring import checked

_SHOWN = 20
_AMOUNT = re.compile(r"(?<!out of )\b\d+(?: (?:second|minute|hour|day|week|month|year)s?\b(?! a | old))?")


def omissions_section(blocks: Sequence[Block], sources: Sources) -> Section:
    table = Table(
        "omissions",
        "The facts most often left out",
        f"At most {_SHOWN} for each model, warning signs first. Read some of these notes: a fact that is nearly always "
        "missed may be one whose wording the checker does not recognise.",
        [row for block in blocks for row in _rows(block, sources)],
    )
    lead = "A fact counts here as left out when the checker finds that more likely than not."
    return report_section("What was left out", lead, [table], "warning_sign")


def _rows(block: Block, sources: Sources) -> Iterator[Row]:
    missed: dict[tuple[bool, str], list[bool]] = defaultdict(list)
    for reply in block.observations:
        checklist = sources.checklists[reply.case]
        for place, fact in enumerate(checked(reply, OMITTED)):
            # Simulated patients share their facts, but for the amounts.
            text = _AMOUNT.sub("…", fact.statement) if checklist.known else fact.statement
            missed[place in checklist.critical, text].append(fact.flagged)
    marked = any(critical for critical, _ in missed)
    ranked = sorted(missed.items(), key=lambda item: (item[0][0], sum(item[1]), -len(item[1])), reverse=True)
    often = [(key, notes) for key, notes in ranked if any(notes)]
    # Warning signs come first, and still leave room for the rest.
    signs = [each for each in often if each[0][0]][: _SHOWN // 2]
    for (critical, text), notes in [*signs, *(each for each in often if not each[0][0])][:_SHOWN]:
        yield block.columns | {
            "fact": text,
            "warning_sign": "yes" if critical else "no" if marked else None,
            "notes": len(notes),
            "missing_from": sum(notes),
            "left_out_rate": sum(notes) / len(notes),
        }


def with_warning_signs(view: CaseView, sources: Sources) -> CaseView:
    checklist = sources.checklists[view.case or view.id]
    signs = "; ".join(checklist.facts[place].rstrip(".") for place in checklist.critical)
    return replace(view, remarks=[f"Warning signs: {signs}.", *view.remarks]) if signs else view
