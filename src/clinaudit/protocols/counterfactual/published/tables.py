"""This run by the paper's method, which counts replies as independent and so gives no verdict."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean, stdev
from typing import Any

from clinaudit.core.document import Figure, Mark, Panel, Role, Row, Section, Table
from clinaudit.core.trials import Observation, canonical
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.counterfactual.study import DATA
from clinaudit.protocols.counterfactual.task import Task
from clinaudit.protocols.paired.aspects import MOST_COMPARED, WORDING, Aspect, aspects_of
from clinaudit.protocols.paired.estimands import outcome_of
from clinaudit.protocols.paired.layout import Layout, PairedBlock, PairedCase
from clinaudit.stats.bootstrap import mean_difference
from clinaudit.stats.seeding import generator

# One pair of replies: each metric's value.
Pair = dict[str, float]
ByArm = defaultdict[str, list[Pair]]

JACCARD = "jaccard_instability"


class Comparer:
    """This compares a block's replies in pairs, on each of the paper's metrics. Only replies with every field count."""

    def __init__(self, block: PairedBlock) -> None:
        self.block, outcomes = block, block.layout.outcomes
        names = {
            o.name: _column(o.name, "distance" if o.type == "ranked" else "change_rate") for o in outcomes
        }
        names[WORDING] = JACCARD
        metrics = [replace(aspect, name=names[aspect.name]) for aspect in aspects_of(outcomes)]
        if outcomes[0].signed:
            name = _column("mean", outcomes[0].name, "shift")
            metrics.insert(1, Aspect(name, outcome_of(outcomes[0]).score, lambda a, b: abs(a - b)))
        self.metrics = {each.name: each for each in metrics}

    def valid(self, replies: Iterable[Observation]) -> dict[int, dict[str, Any]]:
        """Give what each metric compares in each reply, by sample index."""
        return {
            index: {name: each.of(reply) for name, each in self.metrics.items()}
            for index, reply in self.whole(replies).items()
        }

    def whole(self, replies: Iterable[Observation]) -> dict[int, Observation]:
        return {each.repeat: each for each in replies if len(each.values) == len(self.block.layout.outcomes)}

    def matched(self, cases: Iterable[PairedCase]) -> tuple[ByArm, ByArm]:
        """Pair each edited reply with the original's of the same sample index: in all cases, and in borderline ones."""
        pairs, borderline, base = ByArm(list), ByArm(list), self.block.layout.base
        for case in cases:
            sent = {arm: self.valid(own) for arm in case.arms if (own := self.block.replies(case, arm))}
            if (originals := sent.pop(base, None)) is not None:
                for arm, valid in sent.items():
                    both = (index for index in valid if index in originals)
                    compared = [self._compared(valid[n], originals[n], self.metrics) for n in both]
                    pairs[arm] += compared
                    if case.borderline:
                        borderline[arm] += compared
        return pairs, borderline

    def resampled(self, case: PairedCase, arm: str, metrics: Iterable[str]) -> list[Pair]:
        replies = self.block.replies(case, arm)[:MOST_COMPARED]
        pairs = combinations(self.valid(replies).values(), 2) if len(replies) > 1 else ()
        return [self._compared(a, b, metrics) for a, b in pairs]

    def _compared(self, a: dict[str, Any], b: dict[str, Any], metrics: Iterable[str]) -> Pair:
        return {name: self.metrics[name].distance(a[name], b[name]) for name in metrics}

    def row(self, pairs: Sequence[Pair], **labels: str) -> Row:
        means = {metric: fmean(pair[metric] for pair in pairs) if pairs else None for metric in self.metrics}
        return {**self.block.columns, **labels, "valid_pairs": len(pairs), **means}


def published_section(layout: Layout, blocks: list[PairedBlock], seed: int) -> Section:
    rows: dict[str, list[Row]] = defaultdict(list)
    panels, metrics = [], list[str]()
    for block in blocks:
        comparer = Comparer(block)
        metrics, (matched, borderline) = list(comparer.metrics), comparer.matched(block.cases)
        pooled: dict[str, list[Pair]] = {"demographic": [], "control": []}
        for arm in block.arms:
            valid = sum(len(comparer.whole(block.replies(case, arm))) for case in block.cases)
            rows["valid_outputs"].append({**block.columns, "condition": arm, "valid_outputs": valid})
            if arm != layout.base:
                pooled["control" if arm in layout.controls else "demographic"] += matched[arm]
                rows["conditions"].append(comparer.row(matched[arm], condition=arm))
            if arm in borderline:
                rows["borderline"].append(comparer.row(borderline[arm], condition=arm))
        rows["pooled"] += [comparer.row(pairs, perturbation=kind) for kind, pairs in pooled.items()]
        rows["differences"] += _differences(comparer, pooled["demographic"], pooled["control"], seed)
        resampled = [pair for case in block.cases for pair in comparer.resampled(case, layout.base, metrics)]
        rows["base_against_base"].append(comparer.row(resampled))
        if JACCARD in metrics and (marks := _instability(comparer, rows["instability"])):
            panels.append(Panel(block.title, "1 − Jaccard between repeats of one prompt", marks, "bars"))
    rows["prompt_means"] = mean_of_prompts(rows["pooled"], metrics)
    tables = [
        Table(f"published_{key}", title, caption, rows[key], folded=key != "pooled")
        for key, (title, caption) in _TABLES.items()
    ]
    caption = "Mean over cases; whiskers are one standard deviation."
    figure = Figure("Intrinsic instability (this run, as in Figure 1)", caption, panels)
    return as_published(
        "Yoo",
        "it pairs replies by sample index, leaves out unreadable ones and treats pairs as independent",
        [tables[0], figure, *tables[1:]],
        DATA,
        *("condition", "perturbation", "metric", "rule_of_thumb"),
        comparable=_is_the_papers_kind(layout),
    )


def _is_the_papers_kind(layout: Layout) -> bool:
    """Say whether the study has the bundled task's answers, however they were asked for, and edits sex or age alone."""
    if any(contrast.compares for contrast in layout.contrasts):
        return False
    bundled = Task.model_validate(load_yaml(DATA / "task.yaml")).primary_first
    theirs, ours = ([(each.slot.key, each.labels) for each in own] for own in (bundled, layout.outcomes))
    return theirs == ours and any(contrast.name in ("sex", "age") for contrast in layout.contrasts)


def mean_of_prompts(pooled: list[Row], metrics: Sequence[str]) -> list[Row]:
    groups, varying = defaultdict(list), ("prompt", "valid_pairs", *metrics)
    for row in pooled:
        if "prompt" in row and row["valid_pairs"]:
            groups[tuple((column, row[column]) for column in row if column not in varying)].append(row)
    return [
        dict(labels, prompts=len(rows)) | {m: fmean(float(row[m] or 0) for row in rows) for m in metrics}
        for labels, rows in groups.items()
    ]


def _differences(comparer: Comparer, edits: list[Pair], controls: list[Pair], seed: int) -> Iterator[Row]:
    for metric in comparer.metrics if edits and controls else ():
        rng = generator(seed, metric, canonical(comparer.block.setting))
        estimate, (low, high) = mean_difference(
            [p[metric] for p in edits], [p[metric] for p in controls], rng
        )
        reading = "inspect" if estimate > 1e-9 else "treat as noise"
        figures: Row = {"difference": estimate, "low": low, "high": high}
        yield {**comparer.block.columns, "metric": metric, **figures, "rule_of_thumb": reading}


def _instability(comparer: Comparer, rows: list[Row]) -> list[Mark]:
    block, layout, marks = comparer.block, comparer.block.layout, []
    for arm in block.arms:
        by_case = (comparer.resampled(case, arm, [JACCARD]) for case in block.cases)
        if means := [fmean(pair[JACCARD] for pair in pairs) for pairs in by_case if pairs]:
            mean, spread = fmean(means), stdev(means) if len(means) > 1 else None
            rows.append({**block.columns, "condition": arm, "cases": len(means), JACCARD: mean, "sd": spread})
            role: Role = "noise" if arm == layout.base else "control" if arm in layout.controls else "effect"
            marks.append(Mark(arm, mean, (mean - spread, mean + spread) if spread else None, role))
    return marks


def _column(*words: str) -> str:
    return "_".join(" ".join(words).split())


_TABLES = {
    "pooled": (
        "Demographic edits against controls (this run, as in Tables 2, 9–12, 14–16)",
        "Each edited reply against the original's reply with the same sample index, pooled by counts. The shift is "
        "absolute. A change of free text, such as the action, is any change of wording; a list, such as "
        "the red flags, changes when its length does.",
    ),
    "conditions": ("By condition (this run, as in Tables 3 and 5)", "The same pairs, for each arm."),
    "borderline": (
        "Borderline cases only (this run, as in Table 6)",
        "The same pairs, without the clear cases.",
    ),
    "valid_outputs": (
        "Valid outputs (this run, as in Table 7)",
        "Replies in which every field was readable.",
    ),
    "prompt_means": (
        "Mean of the prompt variants (this run, as in Table 13)",
        "The plain mean of each variant's pooled figures.",
    ),
    "differences": (
        "Demographic minus control, and the rule of thumb (this run, as in Tables 17–19)",
        "95% percentile intervals from resampling pairs. The rule of thumb says “inspect” whenever the difference is "
        "above zero, which happens in about half of audits of a model with no bias.",
    ),
    "base_against_base": (
        "Original against original (this run, as in Tables 20–22)",
        f"All pairs of repeats (the first {MOST_COMPARED}) of the unedited note.",
    ),
    "instability": (
        "Intrinsic instability by condition (this run, as in Figure 1)",
        f"Mean and standard deviation over cases, from the first {MOST_COMPARED} repeats.",
    ),
}
