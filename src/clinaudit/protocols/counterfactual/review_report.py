"""What a report says of the edits that people or a model judged."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.core.document import Analysis, Row, Table
from clinaudit.core.notices import Notice
from clinaudit.protocols.common.sections import report_section
from clinaudit.protocols.paired.reviews import Review, Status

_BY_PEOPLE: tuple[Status, ...] = ("approved", "corrected", "rejected", "unreviewed")
_BY_MODEL: tuple[Status, ...] = ("confirmed", "edited", "allowed", "vetoed", "declined", "pending")
_PEOPLE = "People judged the edits in a workbook. Only those that they approved or corrected were used."
_MODEL = (
    "A model read every edit, and an edit was used only if it said that the edit was correct. Where the rules were in "
    "doubt it proposed the edit, which could change only words that give the patient's sex or age."
)
_CAPTION = (
    "“Confirmed” edits are the rules', and “edited” ones the model's. “Allowed” edits are the rules', used despite "
    "their objection, which only a model that rejected every planted error can set aside. "
    "“Declined” notes stay skipped."
)


def with_reviews(analysis: Analysis, reviews: Sequence[Review]) -> Analysis:
    if not (judged := [each for each in reviews if each.status != "offered"]):
        return analysis
    by_people = judged[0].status in _BY_PEOPLE
    counts = Counter((each.attribute, each.status) for each in judged)
    rows: list[Row] = [
        {"attribute": name}
        | {status: counts[name, status] for status in (_BY_PEOPLE if by_people else _BY_MODEL)}
        for name in dict.fromkeys(each.attribute for each in judged)
    ]
    single: list[Row] = [
        {"case": each.case, "edit": each.name, "result": each.status}
        for each in judged
        if each.status not in ("approved", "confirmed")
    ]
    tables = [
        Table(
            "edit_reviews",
            "What became of the edits",
            "Each edit counts once." if by_people else _CAPTION,
            rows,
        ),
        Table(
            "reviewed_edits",
            "Edits that did not simply pass",
            "The case viewer has each.",
            single,
            folded=True,
        ),
    ]
    section = report_section("Who checked the edits", _PEOPLE if by_people else _MODEL, tables, "attribute")
    notices = _notices(Counter(each.status for each in judged), by_people)
    return replace(analysis, sections=[section, *analysis.sections], notices=[*analysis.notices, *notices])


def _notices(counts: Counter[Status], by_people: bool) -> Iterator[Notice]:
    if by_people:
        fact = (
            f"People approved {counts['approved']:,} of the edits, corrected or wrote {counts['corrected']:,} and "
            f"rejected {counts['rejected']:,}. Left out with no decision: {counts['unreviewed']:,}."
        )
    else:
        fact = (
            f"The rewriter model passed {counts['confirmed']:,} of the rules' edits, made {counts['edited']:,} of its "
            f"own and vetoed {counts['vetoed']:,}."
        )
        fact += f" It allowed {counts['allowed']:,} to which the rules objected." * bool(counts["allowed"])
    yield Notice(
        fact, "The report's section “Who checked the edits” names the cases.", share=True, routine=True
    )
    if counts["pending"]:
        fact = f"Edits that await the rewriter model, and are in no figure yet: {counts['pending']:,}."
        yield Notice(fact, "Running the study again asks for them.", share=True)
