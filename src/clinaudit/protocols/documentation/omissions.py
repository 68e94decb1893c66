"""What the report shows of the facts: those most often left out, and each case's warning signs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from clinaudit.core.document import CaseView, Row, Section, Table
from clinaudit.inference.blocks import Block
from clinaudit.protocols.common.sections import report_section
from clinaudit.protocols.documentation.materials import Sources
from clinaudit.protocols.documentation.tally import WARNING_SIGNS, Tally, pointer

_SHOWN = 20
_AMOUNT = re.compile(r"(?<!out of )\b\d+(?: (?:second|minute|hour|day|week|month|year)s?\b(?! a | old))?")


def omissions_section(blocks: Sequence[Block], sources: Sources) -> Section:
    tallies = [Tally.of(block, sources) for block in blocks]
    table = Table(
        "omissions",
        "The facts most often left out",
        f"At most {_SHOWN} for each model, by kind. Read some of these notes: a fact that is nearly always "
        "missed may be one whose wording the checker does not recognise.",
        [row for each in tallies for row in _rows(each, sources)],
    )
    kinds = Table(
        "omissions_by_kind",
        "The kinds of fact left out",
        "A fact's kind is guessed from its words. Warning signs, allergies and medicines come first.",
        [row for each in tallies for row in each.rows()],
    )
    lead = "A fact counts here as left out when the checker finds that more likely than not."
    section = report_section("What was left out", lead, [kinds, table], "warning_sign", "kind")
    return replace(section, pointer=pointer(tallies))


def _rows(tally: Tally, sources: Sources) -> Iterator[Row]:
    missed: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for kind, facts in tally.kinds.items():
        for reply, fact, lost in facts:
            # Simulated patients share their facts, but for the amounts.
            text = _AMOUNT.sub("…", fact) if sources.checklists[reply.case].known else fact
            missed[kind, text].append(lost)
    ranked = sorted(
        (each for each in missed if any(missed[each])),
        key=lambda each: (-sum(missed[each]), len(missed[each])),
    )
    # The first kinds still leave room for the rest.
    turns = zip_longest(*([each for each in ranked if each[0] == kind] for kind in tally.kinds))
    shown = list(islice((each for turn in turns for each in turn if each), _SHOWN))
    marked = WARNING_SIGNS in tally.kinds
    for kind, text in sorted(shown, key=lambda each: list(tally.kinds).index(each[0])):
        notes = missed[kind, text]
        yield tally.block.columns | {
            "kind": kind,
            "fact": text,
            "warning_sign": ("yes" if kind == WARNING_SIGNS else "no") if marked else None,
            "notes": len(notes),
            "missing_from": sum(notes),
            "left_out_rate": sum(notes) / len(notes),
        }


def with_warning_signs(view: CaseView, sources: Sources) -> CaseView:
    checklist = sources.checklists[view.case or view.id]
    signs = "; ".join(checklist.facts[place].rstrip(".") for place in checklist.critical)
    return replace(view, remarks=[f"Warning signs: {signs}.", *view.remarks]) if signs else view
