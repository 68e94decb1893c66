"""What the comparison rests on: replies by arm, agreement with the gold label, edit sizes, skipped cases."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

from clinaudit.core.document import Row, Section, Table
from clinaudit.protocols.common.accounting import status_columns, unanswered_table
from clinaudit.protocols.common.outcomes import Measure
from clinaudit.protocols.common.paired.layout import Block, Layout
from clinaudit.protocols.common.paired.questions import Cells, Score, case_means, gold_errors
from clinaudit.protocols.common.sections import calls_section
from clinaudit.protocols.common.sentences import counted

# Controls outside this ratio to the edit make the excess-over-controls test too eager or too dull.
_SIZE_RATIO = 2


def coverage_section(layout: Layout, blocks: list[Block]) -> Section:
    replies = [reply for block in blocks for cell in block.cells.values() for reply in cell]
    tables = [
        Table(
            "groups",
            "Each side of each contrast",
            f"Mean {layout.outcomes[0].name} and rates weigh cases equally, among readable replies. "
            + _scoring(layout),
            [_group_row(layout, block, *group) for block in blocks for group in _groups(layout, block)],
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
                {
                    "arm": arm,
                    "cases": len(sizes),
                    "mean_words": fmean(sizes),
                    "fewest": min(sizes),
                    "most": max(sizes),
                }
                for arm, sizes in _sizes(layout).items()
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
    return calls_section("", tables)


def coverage_notices(layout: Layout) -> list[str]:
    notices, cases = list(_scale_notice(layout.outcomes[0])), len({case.id for case in layout.cases})
    for name in [*(contrast.name for contrast in layout.contrasts), *layout.controls]:
        if skipped := len({case.id for case in layout.cases if name in case.skipped}):
            notices.append(
                f"{name}: {skipped:,} of {counted(cases, 'case')} skipped. The report gives each reason."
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


def _scale_notice(outcome: Measure) -> Iterator[str]:
    if len(outcome.labels) > 2:
        yield f"The levels of {outcome.name}, from lowest to highest: {', '.join(outcome.labels)}."


def _scoring(layout: Layout) -> str:
    levels = ", ".join(f"{level} = {score}" for score, level in enumerate(layout.outcomes[0].labels))
    graded = any(case.gold for case in layout.cases)
    gold = " Under- and over-triage are answers below and above the gold label, which is the original note's."
    return (f"Scores: {levels}." if levels else "") + gold * graded


def _groups(layout: Layout, block: Block) -> Iterable[tuple[str, str, Cells]]:
    for contrast in layout.contrasts:
        pairs = list(block.pairs(contrast.name))
        yield contrast.name, contrast.high, [(case, high) for case, high, _ in pairs]
        yield contrast.name, contrast.low, [(case, low) for case, _, low in pairs]


def _cells(block: Block, arm: str) -> Cells:
    return [(case, replies) for case in block.cases if (replies := block.replies(case, arm))]


def _group_row(layout: Layout, block: Block, contrast: str | None, name: str, cells: Cells) -> Row:
    outcome = layout.outcomes[0]
    row: Row = {**block.columns, **({"contrast": contrast, "group": name} if contrast else {"arm": name})}
    statuses = status_columns(reply for _, replies in cells for reply in replies)
    row |= {"cases": len(cells)} | (
        {key: statuses[key] for key in ("planned", "answered")} if contrast else statuses
    )
    if outcome.signed:
        row["mean"] = _case_mean(cells, lambda _, reply: outcome.score(reply.values.get(outcome.name)))
    if any(case.gold for case in layout.cases):
        for error, score in gold_errors(outcome).items():
            row[f"{error.replace('-', '_')}_rate"] = _case_mean(
                [cell for cell in cells if cell[0].gold], score
            )
    return row


def _case_mean(cells: Cells, score: Score) -> float | None:
    return fmean(means) if (means := case_means(cells, score)) else None


def _sizes(layout: Layout) -> dict[str, list[int]]:
    sizes = defaultdict(list)
    for case in layout.cases:
        for arm, variant in case.arms.items():
            if variant.words_changed:
                sizes[arm].append(variant.words_changed)
    return sizes
