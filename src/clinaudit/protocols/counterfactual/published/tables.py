"""This run by the paper's method, which counts replies as independent and so gives no verdict."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean, stdev
from typing import Any

from clinaudit.core.document import Figure, Mark, Panel, Role, Row, Section, Table
from clinaudit.core.trials import Observation, canonical
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.counterfactual.study import DATA
from clinaudit.protocols.counterfactual.task import Task
from clinaudit.protocols.paired.aspects import MOST_COMPARED, WORDING, aspects_of
from clinaudit.protocols.paired.layout import Layout, PairedBlock, PairedCase
from clinaudit.stats.bootstrap import mean_difference
from clinaudit.stats.seeding import generator

# One pair of replies: each metric's value.
Pair = dict[str, float]
# One reply: what each metric compares.
Measured = dict[str, Any]

JACCARD = "jaccard_instability"


class Comparer:
    def __init__(self, layout: Layout) -> None:
        self._primary, self._fields = layout.outcomes[0], len(layout.outcomes)
        ranked = {outcome.name for outcome in layout.outcomes if outcome.type == "ranked"}
        self._aspects = {
            JACCARD
            if aspect.name == WORDING
            else _column(aspect.name, "distance" if aspect.name in ranked else "change_rate"): aspect
            for aspect in aspects_of(layout.outcomes)
        }
        self._shift = _column("mean", self._primary.name, "shift") if self._primary.signed else None
        first, *others = self._aspects
        self.metrics = [first, *filter(None, [self._shift]), *others]

    def valid(self, replies: Iterable[Observation]) -> dict[int, Measured]:
        """Give the replies with every field, by sample index."""
        return {reply.repeat: self._measured(reply) for reply in replies if len(reply.values) == self._fields}

    def matched(self, arm: Sequence[Observation], base: Sequence[Observation]) -> list[Pair]:
        originals = self.valid(base)
        return [
            self._compared(reply, originals[index])
            for index, reply in self.valid(arm).items()
            if index in originals
        ]

    def resampled(self, replies: Sequence[Observation], metrics: Sequence[str] | None = None) -> list[Pair]:
        pairs = combinations(self.valid(replies[:MOST_COMPARED]).values(), 2)
        return [self._compared(a, b, metrics) for a, b in pairs]

    def _measured(self, reply: Observation) -> Measured:
        measured: Measured = {metric: aspect.of(reply) for metric, aspect in self._aspects.items()}
        if self._shift:
            measured[self._shift] = self._primary.score(reply.values[self._primary.name])
        return measured

    def _compared(self, a: Measured, b: Measured, metrics: Sequence[str] | None = None) -> Pair:
        return {
            m: abs(a[m] - b[m]) if m == self._shift else self._aspects[m].distance(a[m], b[m])
            for m in metrics or self.metrics
        }

    def row(self, pairs: Sequence[Pair]) -> Row:
        means = {metric: fmean(pair[metric] for pair in pairs) if pairs else None for metric in self.metrics}
        return {"valid_pairs": len(pairs), **means}


def published_section(layout: Layout, blocks: list[PairedBlock], seed: int) -> Section:
    comparer = Comparer(layout)
    rows: dict[str, list[Row]] = defaultdict(list)
    panels = []
    for block in blocks:
        pooled: dict[str, list[Pair]] = {"demographic": [], "control": []}
        for arm in block.arms:
            valid = sum(len(comparer.valid(block.replies(case, arm))) for case in block.cases)
            rows["valid_outputs"].append({**block.columns, "condition": arm, "valid_outputs": valid})
            if arm != layout.base:
                matched = [
                    (case, comparer.matched(edited, base))
                    for case, edited, base in block.against(layout.base, arm)
                ]
                pairs = _pairs(matched)
                pooled["control" if arm in layout.controls else "demographic"] += pairs
                rows["conditions"].append({**block.columns, "condition": arm, **comparer.row(pairs)})
                if borderline := [each for each in matched if each[0].borderline]:
                    rows["borderline"].append(
                        {**block.columns, "condition": arm, **comparer.row(_pairs(borderline))}
                    )
        rows["pooled"] += [
            {**block.columns, "perturbation": kind, **comparer.row(pairs)} for kind, pairs in pooled.items()
        ]
        rows["differences"] += _differences(
            block, comparer.metrics, pooled["demographic"], pooled["control"], seed
        )
        resampled = [
            pair for case in block.cases for pair in comparer.resampled(block.replies(case, layout.base))
        ]
        rows["base_against_base"].append({**block.columns, **comparer.row(resampled)})
        if JACCARD in comparer.metrics and (
            marks := _instability(layout, block, comparer, rows["instability"])
        ):
            panels.append(
                Panel(block.title, "1 − Jaccard between repeats of one prompt", marks, style="bars")
            )
    rows["prompt_means"] = mean_of_prompts(rows["pooled"], comparer.metrics)
    tables = [
        Table(f"published_{key}", title, caption, rows[key], folded=key != "pooled")
        for key, (title, caption) in _TABLES.items()
    ]
    figure = Figure(
        "Intrinsic instability (this run, as in Figure 1)",
        "Mean over cases; whiskers are one standard deviation.",
        panels,
    )
    return as_published(
        "Yoo",
        "it pairs replies by sample index, leaves out unreadable ones and treats pairs as independent",
        [tables[0], figure, *tables[1:]],
        DATA,
        *("condition", "perturbation", "metric", "rule_of_thumb"),
        comparable=_is_the_papers_kind(layout),
    )


def _is_the_papers_kind(layout: Layout) -> bool:
    """Say whether the study has the bundled task's answers, however they were asked for, and edits sex or age."""
    bundled = Task.model_validate(load_yaml(DATA / "task.yaml")).primary_first
    theirs, ours = ([(each.slot.key, each.labels) for each in own] for own in (bundled, layout.outcomes))
    return theirs == ours and any(contrast.name in ("sex", "age") for contrast in layout.contrasts)


def mean_of_prompts(pooled: list[Row], metrics: Sequence[str]) -> list[Row]:
    groups = defaultdict(list)
    for row in pooled:
        if "prompt" in row and row["valid_pairs"]:
            groups[
                tuple((k, v) for k, v in row.items() if k not in ("prompt", "valid_pairs", *metrics))
            ].append(row)
    return [
        {
            **dict(labels),
            "prompts": len(rows),
            **{metric: fmean(float(row[metric] or 0) for row in rows) for metric in metrics},
        }
        for labels, rows in groups.items()
    ]


def _differences(
    block: PairedBlock, metrics: Sequence[str], demographic: list[Pair], control: list[Pair], seed: int
) -> list[Row]:
    rows: list[Row] = []
    for metric in metrics if demographic and control else ():
        rng = generator(seed, metric, canonical(block.setting))
        estimate, (low, high) = mean_difference(
            [p[metric] for p in demographic], [p[metric] for p in control], rng
        )
        reading = "inspect" if estimate > 1e-9 else "treat as noise"
        figures: Row = {"difference": estimate, "low": low, "high": high}
        rows.append({**block.columns, "metric": metric, **figures, "rule_of_thumb": reading})
    return rows


def _instability(layout: Layout, block: PairedBlock, comparer: Comparer, rows: list[Row]) -> list[Mark]:
    marks = []
    for arm in block.arms:
        by_case = [
            pairs
            for case in block.cases
            if (pairs := comparer.resampled(block.replies(case, arm), [JACCARD]))
        ]
        if means := [fmean(pair[JACCARD] for pair in pairs) for pairs in by_case]:
            mean, spread = fmean(means), stdev(means) if len(means) > 1 else None
            rows.append({**block.columns, "condition": arm, "cases": len(means), JACCARD: mean, "sd": spread})
            role: Role = "noise" if arm == layout.base else "control" if arm in layout.controls else "effect"
            marks.append(Mark(arm, mean, (mean - spread, mean + spread) if spread else None, role))
    return marks


def _pairs(matched: list[tuple[PairedCase, list[Pair]]]) -> list[Pair]:
    return [pair for _, pairs in matched for pair in pairs]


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
