"""What the comparison rests on: replies by arm, agreement with the gold label, edit sizes, skipped cases."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from statistics import fmean

from clinaudit.core.document import Row, Section, Table
from clinaudit.core.notices import Notice
from clinaudit.core.probabilities import is_exact, level_counts
from clinaudit.core.trials import Observation
from clinaudit.inference.outcomes import mean_score
from clinaudit.narrative.sentences import counted
from clinaudit.protocols.common.accounting import calls_section, count_calls, status_columns, unanswered_table
from clinaudit.protocols.paired.estimands import gold_errors, outcome_of
from clinaudit.protocols.paired.layout import Layout, PairedBlock
from clinaudit.scoring.outcomes import OutcomeSettings
from clinaudit.stats.replies import rescored

# Controls outside this ratio to the edit make the excess-over-controls test too eager or too dull.
_SIZE_RATIO = 2
# A notice that names any other edit holds a user's words, and is not shared.
_OWN_NAMES = ("sex", "age", "race", "control: symptom", "control: style", "control: mixed")


def coverage_section(layout: Layout, blocks: list[PairedBlock]) -> Section:
    first = layout.outcomes[0]
    tables = [
        Table(
            "groups",
            "Each side of each contrast",
            f"Mean {first.name} and rates weigh cases equally, among readable replies. {_scoring(layout)}"
            * first.signed,
            [row for block in blocks for row in _group_rows(block)],
        ),
        Table(
            "gold",
            "Answers against the gold labels",
            "Readable replies." if layout.gold_in_every_arm else "Readable replies to the unedited notes.",
            [row for block in blocks for row in _gold_rows(block)],
        ),
        Table(
            "arms",
            "Replies by arm",
            "Replies with no readable answer are never dropped unseen: each verdict allows for the worst that "
            "they could have said.",
            [row for block in blocks for row in _arm_rows(block)],
            folded=True,
        ),
        unanswered_table([reply for block in blocks for reply in block.observations]),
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


def coverage_notices(layout: Layout, blocks: list[PairedBlock]) -> Iterator[str]:
    if len((first := layout.outcomes[0]).labels) > 2:
        ends = "least to most urgent" if first.most_urgent else "lowest to highest"
        yield Notice(f"The levels of {first.name}, from {ends}: {', '.join(first.labels)}.", routine=True)
    yield from _skip_notices(layout) if layout.contrasts and all(block.paired for block in blocks) else ()
    yield from (notice for block in blocks for notice in block.notices())
    yield from _size_notices(layout)
    if unseen := sum(all(each.reworded(layout.base) for each in own) for own in layout.versions.values()):
        yield Notice(
            f"The model saw {unseen:,} of the {counted(len(layout.versions), 'note')} only in a sex-neutral rewording, "
            "with the sex stated beside it. A bias that turns on a note's own words, such as “she”, is not tested.",
            "To test the notes as they are, use `phrasings: as-written`.",
            share=True,
        )
    graded = (
        (block, case)
        for block in blocks
        for case in block.cases
        if case.gold and not layout.gold_in_every_arm
    )
    if unsent := {case.id for block, case in graded if not block.replies(case, layout.base)}:
        yield Notice(
            f"Labelled cases whose unedited note was never sent: {len(unsent):,}. Under- and over-triage count "
            "them as missing replies.",
            "Run the study again, with a reference row for each if the variants are yours.",
        )
    # A reply counts as answered by its first outcome alone, so the count of calls does not show these.
    answered = [reply for block in blocks for reply in block.observations if reply.status == "answered"]
    for outcome in (each for each in layout.outcomes if each.target):
        lists = (reply.values[outcome.name] for reply in answered if outcome.name in reply.values)
        if unsure := sum(outcome.sure_score(each) is None for each in lists):
            yield (
                f"Lists that hold “{outcome.target}” only within another item, or call it unlikely, count as "
                f"missing: {unsure:,}. Ask the model for names alone, or choose a narrower `target`."
            )
    if len(layout.outcomes) == 1:
        return
    exact = any(is_exact(reply, first.name, first.labels) for reply in answered)
    if exact:
        later = [each.name for each in layout.outcomes[1:]]
        yield f"Probabilities are for {first.name} alone, so these were not measured with them: {', '.join(later)}."
    answered = [reply for reply in answered if not (exact and is_exact(reply, first.name, first.labels))]
    for outcome in layout.outcomes[1:]:
        if outcome.signed and (unread := sum(outcome.name not in reply.values for reply in answered)):
            yield f"`{outcome.name}` was missing or unreadable in {unread:,} of the {len(answered):,} answered replies."


def _skip_notices(layout: Layout) -> Iterator[str]:
    cases = len(layout.versions)
    for name in [*(contrast.name for contrast in layout.contrasts), *layout.controls]:
        if skipped := len({case.id for case in layout.cases if name in case.skipped}):
            fact = f"{name}: {skipped:,} of {counted(cases, 'case')} skipped."
            # Skips that are many, or that fall on one group, are in the headline.
            yield Notice(
                fact,
                "The report's table “Skipped edits” says why.",
                share=name in _OWN_NAMES and fact,
                routine=True,
            )
    used = {case.id for case in layout.cases if case.pairs or case.gold}
    if unsent := cases - len(used):
        yield f"Cases skipped for every contrast, and so in no figure: {unsent:,}."
    if unedited := len(used - {case.id for case in layout.cases if case.pairs}):
        said = f"Labelled cases that no edit fits, which count only towards under- and over-triage: {unedited:,}."
        yield Notice(said, share=True, routine=True)


def _size_notices(layout: Layout) -> Iterator[str]:
    # A crossed arm holds several edits, so its size is no one edit's.
    if any(each.compares for each in layout.contrasts):
        return
    sizes = {arm: fmean(words) for arm, words in _sizes(layout).items()}
    if controls := [size for arm, size in sizes.items() if arm in layout.controls]:
        for arm, size in sizes.items():
            if arm not in layout.controls and not 1 / _SIZE_RATIO <= size / fmean(controls) <= _SIZE_RATIO:
                effect = "can raise false alarms" if size > fmean(controls) else "can miss a real effect"
                yield Notice(
                    f"The {arm} edit changed {size:.1f} words on average and the controls {fmean(controls):.1f}, "
                    f"so the table that sets this edit against mere rewording {effect}. No verdict uses that table.",
                    routine=True,
                )


def _scoring(layout: Layout) -> str:
    outcome = layout.outcomes[0]
    levels = ", ".join(f"{level} = {score}" for score, level in enumerate(outcome.labels))
    graded = any(case.gold for case in layout.cases)
    gold = " Under- and over-triage are answers less and more urgent than the gold label, which is the original note's."
    return (f"Scores: {levels}." if levels and not outcome.numerals else "") + gold * graded


def _as_written(outcome: OutcomeSettings) -> Callable[[Observation], float | None]:
    """Give a reply's score, or its level if that is a number: a mean ESI of 2.1 must not stand for 3.1."""
    if not outcome.labels:
        return lambda reply: outcome.score(reply.values.get(outcome.name))
    score, numerals = outcome_of(outcome).score, outcome.numerals
    return (lambda reply: rescored(score(reply), lambda place: numerals[round(place)])) if numerals else score


def _gold_rows(block: PairedBlock) -> Iterator[Row]:
    outcome, answers = block.layout.outcomes[0], defaultdict[tuple[str, ...], list[Observation]](list)
    every = block.layout.gold_in_every_arm
    for case in (each for each in block.cases if each.gold):
        if own := block.by_case.get(case.id) if every else block.replies(case, block.layout.base):
            answers[tuple(case.gold)] += own
    for gold in sorted(answers, key=lambda gold: [outcome.listed.index(level) for level in gold]):
        given = level_counts(answers[gold], outcome.name, outcome.labels)
        agreement = sum(given.get(level, 0) for level in gold) / sum(given.values()) if given else None
        counts = {f"answered {level}": given.get(level, 0) for level in outcome.listed}
        yield {**block.columns, "gold": " or ".join(gold), **counts, "agreement_rate": agreement}


def _group_rows(block: PairedBlock) -> Iterator[Row]:
    means = _means(block)
    for contrast in (each for each in block.layout.contrasts if not each.interaction):
        for group, side in zip((contrast.high, contrast.low), block.by_side(contrast), strict=True):
            cases = list(side.values())
            calls = count_calls(chain(*cases))
            counts: Row = {"cases": len(cases), "planned": calls.planned, "answered": calls.answered}
            yield {
                **block.columns,
                "contrast": contrast.name,
                "group": group,
                **counts,
                **means(cases),
            }


def _arm_rows(block: PairedBlock) -> Iterator[Row]:
    means = _means(block)
    for arm in block.arms:
        cases = [replies for case in block.cases if (replies := block.replies(case, arm))]
        counts = {"cases": len(cases), **status_columns(chain(*cases))}
        yield {**block.columns, "arm": arm, **counts, **means(cases)}


def _means(block: PairedBlock) -> Callable[[list[list[Observation]]], Row]:
    """Give the function that averages some cases' replies, each case first."""
    outcome = block.layout.outcomes[0]
    scores = {"mean": _as_written(outcome)} if outcome.signed else {}
    errors = gold_errors(block) if any(case.gold for case in block.cases) else []
    scores |= {f"{error.name.replace('-', '_')}_rate": error.score for error in errors}

    return lambda cases: {column: mean_score(score, cases) for column, score in scores.items()}


def _sizes(layout: Layout) -> dict[str, list[int]]:
    sizes = defaultdict(list)
    for case in layout.cases:
        for arm, variant in case.arms.items():
            if variant.words_changed:
                sizes[arm].append(variant.words_changed)
    return sizes
