"""What a report says of the parts of a source that `omitted` did not count."""

from collections import Counter
from dataclasses import replace

from clinaudit.audit.judging.edition import edition_of
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.clinical.faithfulness.facts import EDITION, uncounted
from clinaudit.clinical.faithfulness.sentences import sentences_of
from clinaudit.core.document import Analysis, Row, Section, Table
from clinaudit.core.measures import OMITTED
from clinaudit.core.notices import Notice
from clinaudit.narrative.sentences import counted

# Splitting a long transcript again is slow, and so many show what is passed over.
_SOURCES = 100
_RULE = (
    "Where a source's own statements are the facts, `omitted` passes over unanswered questions, greetings and small "
    "talk, remarks with no word of substance, and repeats."
)
_EARLIER = Notice(
    "This folder keeps the rules of the release that began it. In a conversation they count only statements with a "
    "listed clinical word, so `omitted` can miss a loss. The local checker may also call a quoted sentence reversed.",
    "For today's rules, run the study into a new folder.",
    share=True,
)


def with_uncounted(run: StoredRun, analysis: Analysis) -> Analysis:
    checks = [each for reply in run.observations for each in reply.checked]
    if edition_of(run.record) != EDITION:
        sources = list(dict.fromkeys(each.source for each in checks))[:_SOURCES]
        spoken = any(sentence.speaker for source in sources for sentence in sentences_of(source))
        return replace(analysis, notices=[*analysis.notices, *[_EARLIER] * spoken])
    # An item of a checklist has no place in the source.
    sources = list(
        dict.fromkeys(each.source for each in checks if each.measure == OMITTED and each.statements[0].span)
    )
    left = Counter(each for source in sources[:_SOURCES] for each in uncounted(source))
    if not left:
        return analysis
    rows: list[Row] = [
        {"passage": text, "why": why, "times": times} for (text, why), times in left.most_common()
    ]
    where = f"the first {_SOURCES} of {len(sources):,} sources" if len(sources) > _SOURCES else "the sources"
    said = f"{_RULE} In {where}, that left {counted(left.total(), 'passage')} uncounted."
    table = Table(
        "uncounted",
        "Passages that were not counted",
        "",
        rows,
        True,
        {"why": "label"},
        report_only=("passage",),
    )
    notice = Notice(
        said, "The report lists them. To choose the facts yourself, give a checklist.", share=True
    )
    return replace(
        analysis,
        sections=[*analysis.sections, Section("What was not counted as a fact", said, [table])],
        notices=[*analysis.notices, notice],
    )
