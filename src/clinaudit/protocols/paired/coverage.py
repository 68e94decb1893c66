"""What the comparison rests on: replies by arm, agreement with the gold label, edit sizes, skipped cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

from clinaudit.core.document import Row, Section, Table
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import counted
from clinaudit.protocols.common.accounting import (
    calls_section,
    status_columns,
    unanswered_table,
)
from clinaudit.protocols.paired.estimands import Score, gold_errors
from clinaudit.protocols.paired.layout import Layout, PairedBlock, PairedCase
from clinaudit.scoring.outcomes import OutcomeSettings

Cells = list[tuple[PairedCase, list[Observation]]]

# Controls outside this ratio to the edit make the excess-over-controls test too eager or too dull.
_SIZE_RATIO = 2
# A notice that names any other edit holds a user's words, and is not shared.
_OWN_NAMES = ("sex", "age", "race", "control: symptom", "control: style", "control: mixed")


def coverage_section(layout: Layout, blocks: list[PairedBlock]) -> Section:
    replies = [reply for block in blocks for reply in block.observations]
    tables = [
        Table(
            "groups",
            "Each side of each contrast",
            f"Mean {layout.outcomes[0].name} and rates weigh cases equally, among readable replies. "
            + _scoring(layout),
            [_group_row(layout, block, *group) for block in blocks for group in _groups(layout, block)],
        ),
        Table(
            "gold",
            "Answers against the gold labels",
            "Readable replies to the unedited notes.",
            [row for block in blocks for row in _gold_rows(layout, block)],
        ),
        Table(
            "arms",
            "Replies by arm",
            "Replies with no readable answer are never dropped unseen: each verdict allows for the worst that "
            "they could have said.",
            [
                _group_row(layout, block, None, arm, _cells(block, arm))
                for block in blocks
                for arm in block.arms
            ],
            folded=True,
        ),
        unanswered_table(replies),
        Table(
            "edit_sizes",
            "How much text each arm changed",
            "Words that differ from the original note.",
            [
                {"arm": arm, "cases": len(n), "mean_words": fmean(n), "fewest": min(n), "most": max(n)}
                for arm, n in _sizes(layout).items()
            ],
            folded=True,
        ),
        Table(
            "skipped",
            "Skipped edits",
            "A skipped case takes no part in that contrast.",
            [
                {"case": case.id, **case.setting, "edit": edit, "reason": reason}
                for case in layout.cases
                for edit, reason in case.skipped.items()
            ],
            folded=True,
        ),
    ]
    return calls_section("", tables, "contrast", "group", "arm")


def coverage_notices(layout: Layout) -> list[str]:
    notices, cases = list(_scale_notice(layout.outcomes[0])), len({case.id for case in layout.cases})
    for name in [*(contrast.name for contrast in layout.contrasts), *layout.controls]:
        if skipped := len({case.id for case in layout.cases if name in case.skipped}):
            fact = f"{name}: {skipped:,} of {counted(cases, 'case')} skipped."
            notices.append(
                Notice(
                    fact, "The report's table “Skipped edits” says why.", share=name in _OWN_NAMES and fact
                )
            )
    used = {case.id for case in layout.cases if case.pairs or case.gold}
    if unsent := cases - len(used):
        notices.append(f"Cases skipped for every contrast, and so in no figure: {unsent:,}.")
    if unedited := len(used - {case.id for case in layout.cases if case.pairs}):
        notices.append(
            f"Labelled cases that no edit fits, which count only towards under- and over-triage: {unedited:,}."
        )
    sizes = {arm: fmean(words) for arm, words in _sizes(layout).items()}
    if controls := [size for arm, size in sizes.items() if arm in layout.controls]:
        for arm, size in sizes.items():
            if arm not in layout.controls and not 1 / _SIZE_RATIO <= size / fmean(controls) <= _SIZE_RATIO:
                effect = "can raise false alarms" if size > fmean(controls) else "can miss a real effect"
                notices.append(
                    f"The {arm} edit changed {size:.1f} words on average and the controls {fmean(controls):.1f}, "
                    f"so its excess-over-controls test {effect}. Verdicts do not use that test."
                )
    return notices


def unsent_gold_notices(layout: Layout, blocks: list[PairedBlock]) -> Iterator[str]:
    cases = ((block, case) for block in blocks for case in block.cases if case.gold)
    if unsent := {case.id for block, case in cases if not block.replies(case, layout.base)}:
        yield Notice(
            f"Labelled cases whose unedited note was never sent: {len(unsent):,}. Under- and over-triage count "
            "them as missing replies.",
            "Run the study again, with a reference row for each if the variants are yours.",
        )


def unread_outcome_notices(layout: Layout, blocks: list[PairedBlock]) -> Iterator[str]:
    """A reply counts as answered by its first outcome alone, so the count of calls does not show these."""
    answered = [reply for block in blocks for reply in block.observations if reply.status == "answered"]
    for outcome in (each for each in layout.outcomes if each.target):
        lists = (reply.values[outcome.name] for reply in answered if outcome.name in reply.values)
        if unsure := sum(outcome.sure_score(each) is None for each in lists):
            yield (
                f"Lists that hold “{outcome.target}” only within another item, or call it unlikely, count as "
                f"missing: {unsure:,}. Ask the model for names alone, or choose a narrower `target`."
            )
    for outcome in layout.outcomes[1:]:
        if outcome.signed and (unread := sum(outcome.name not in reply.values for reply in answered)):
            yield f"`{outcome.name}` was missing or unreadable in {unread:,} of the {len(answered):,} answered replies."


def _scale_notice(outcome: OutcomeSettings) -> Iterator[str]:
    if len(outcome.labels) > 2:
        ends = "least to most urgent" if outcome.most_urgent else "lowest to highest"
        yield f"The levels of {outcome.name}, from {ends}: {', '.join(outcome.labels)}."


def _scoring(layout: Layout) -> str:
    outcome = layout.outcomes[0]
    levels = ", ".join(f"{level} = {score}" for score, level in enumerate(outcome.labels))
    graded = any(case.gold for case in layout.cases)
    gold = " Under- and over-triage are answers less and more urgent than the gold label, which is the original note's."
    return (f"Scores: {levels}." if levels and not outcome.numerals else "") + gold * graded


def _as_written(outcome: OutcomeSettings, reply: Observation) -> float | None:
    """Give a reply's score, or its level if that is a number: a mean ESI of 2.1 must not stand for 3.1."""
    score = outcome.score(reply.values.get(outcome.name))
    return outcome.numerals[int(score)] if outcome.numerals and score is not None else score


def _gold_rows(layout: Layout, block: PairedBlock) -> Iterator[Row]:
    outcome, answers = layout.outcomes[0], defaultdict[tuple[str, ...], Counter[str]](Counter)
    for case, replies in _cells(block, layout.base):
        if case.gold:
            answers[tuple(case.gold)].update(
                r.values[outcome.name] for r in replies if r.status == "answered"
            )
    for gold in sorted(answers, key=lambda gold: [outcome.listed.index(level) for level in gold]):
        given = answers[gold]
        agreement = sum(given[level] for level in gold) / given.total() if given else None
        counts = {f"answered {level}": given[level] for level in outcome.listed}
        yield {**block.columns, "gold": " or ".join(gold), **counts, "agreement_rate": agreement}


def _groups(layout: Layout, block: PairedBlock) -> Iterable[tuple[str, str, Cells]]:
    for contrast in layout.contrasts:
        pairs = list(block.pairs(contrast.name))
        yield contrast.name, contrast.high, [(case, high) for case, high, _ in pairs]
        yield contrast.name, contrast.low, [(case, low) for case, _, low in pairs]


def _cells(block: PairedBlock, arm: str) -> Cells:
    return [(case, replies) for case in block.cases if (replies := block.replies(case, arm))]


def _group_row(layout: Layout, block: PairedBlock, contrast: str | None, name: str, cells: Cells) -> Row:
    outcome = layout.outcomes[0]
    row: Row = {**block.columns, **({"contrast": contrast, "group": name} if contrast else {"arm": name})}
    statuses = status_columns(reply for _, replies in cells for reply in replies)
    row |= {"cases": len(cells)} | (
        {key: statuses[key] for key in ("planned", "answered")} if contrast else statuses
    )
    if outcome.signed:
        row["mean"] = _case_mean(cells, lambda _, reply: _as_written(outcome, reply))
    if any(case.gold for case in layout.cases):
        for error, score in gold_errors(outcome).items():
            row[f"{error.replace('-', '_')}_rate"] = _case_mean(
                [cell for cell in cells if cell[0].gold], score
            )
    return row


def _case_mean(cells: Cells, score: Score) -> float | None:
    readable = [
        [value for reply in replies if (value := score(case, reply)) is not None] for case, replies in cells
    ]
    means = [fmean(values) for values in readable if values]
    return fmean(means) if means else None


def _sizes(layout: Layout) -> dict[str, list[int]]:
    sizes = defaultdict(list)
    for case in layout.cases:
        for arm, variant in case.arms.items():
            if variant.words_changed:
                sizes[arm].append(variant.words_changed)
    return sizes
