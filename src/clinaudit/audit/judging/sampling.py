"""The random sample of replies that people label. It follows from the seed and the design, never from a score."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import Any

from clinaudit.audit.judging.edition import edition_of
from clinaudit.audit.judging.texts import Text, case_as_sent, texts_of
from clinaudit.core.measures import OMITTED
from clinaudit.core.trials import AUDITED, CheckedText, Observation, digest
from clinaudit.inference.estimands import Sample
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Analyser
from clinaudit.scoring.measures.checked import Checked, mean_chance
from clinaudit.store.labels import CONTRADICTED, SOUND, Labels
from clinaudit.store.record import Record


def code_of(text: Text) -> str:
    """Name a row by all that its label is about, so that a label never outlives a change to the text."""
    reply, measure = text.reply, text.measure
    about: list[object] = [
        reply.case,
        reply.arm,
        text.outcome,
        measure.rubric,
        measure.levels,
        text.text,
        text.source,
        text.facts,
    ]
    # Each edition finds other facts in a source, and a label gives a fact by its number.
    if measure.name == OMITTED and text.facts is None and text.edition > 1:
        about.append(text.edition)
    return f"T-{digest(about)[:12].upper()}"


@dataclass(frozen=True)
class Frame:
    """The cases of a run in a seeded order. A sample is the first so many, so a larger one holds a smaller."""

    analyser: Analyser[Any, Any]
    record: Record
    observations: Sequence[Observation]

    @cached_property
    def samples(self) -> list[Sample]:
        return [each for each in self.analyser.samples(self.observations) if each.estimand.outcome.judged]

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """These are the judged measures, and whatever a protocol derives from their checked statements."""
        return list({each.estimand.outcome.name: each.estimand.outcome for each in self.samples}.values())

    @cached_property
    def units(self) -> list[list[Observation]]:
        """For each case, or each cluster where there are any: one reply of each model to each version compared."""
        seed, units = self.analyser.study.seed, defaultdict(list)
        for _, group in groupby(self.samples, lambda each: id(each.block)):
            own = list(group)
            clusters = next((each.estimand.clusters for each in own if each.estimand.clusters), None) or {}
            for reply in self._one_of_each(own):
                units[clusters.get(reply.case, reply.case)].append(reply)
        return [units[name] for name in sorted(units, key=lambda name: digest([seed, "labels", name]))]

    def texts(self, size: int) -> Iterator[Text]:
        """Give the sample's texts that need a label."""
        for reply in (reply for unit in self.units[:size] for reply in unit):
            yield from (each for each in self._texts(reply) if _needs_label(each))

    def unlabelled(self, size: int, labels: Labels) -> set[str]:
        return {code for code in map(code_of, self.texts(size)) if code not in labels.given}

    def whole_sample(self, labels: Labels) -> int:
        """Give the size of the largest sample drawn that has every label, or 0."""
        return next(
            (size for size in sorted(labels.sizes, reverse=True) if not self.unlabelled(size, labels)), 0
        )

    def labelled(self, size: int, labels: Labels) -> dict[int | None, Observation]:
        """Give the sample's replies with their labels, by id. A reply with no text to label counts as missing."""
        found = {}
        for reply in (reply for unit in self.units[:size] for reply in unit):
            texts = [each for each in self._texts(reply) if not _is_settled(each)]
            raters = math.lcm(*(len(labels.given.get(code_of(each), ())) or 1 for each in texts))
            readings = [_as_labelled(reply, texts, labels, rater) for rater in range(raters)]
            scores = {
                each.name: [s for s in each.scores(readings) if s is not None] for each in self.outcomes
            }
            found[reply.id] = replace(
                reply, labels={name: fmean(own) if own else None for name, own in scores.items()}
            )
        return found

    def _texts(self, reply: Observation) -> Iterator[Text]:
        return texts_of(
            self.analyser, reply, case_as_sent(self.record.request_of(reply.id)), edition_of(self.record)
        )

    def _one_of_each(self, samples: Sequence[Sample]) -> Iterator[Observation]:
        """A repeat is drawn whatever became of it. Controls are left out, since no comparison rests on them."""
        paired: dict[str, set[str]] = defaultdict(set)
        for each in (each for each in samples if isinstance(each.estimand.contrast, Paired)):
            for case, pairs in each.arranged.items():
                paired[case] |= {reply.arm for sides in pairs for side in sides for reply in side}
        for case, replies in samples[0].block.by_case.items():
            arms = defaultdict(list)
            for reply in (each for each in replies if case not in paired or each.arm in paired[case]):
                arms[reply.arm].append(reply)
            for arm, own in arms.items():
                yield min(own, key=lambda each: digest([self.analyser.study.seed, case, arm, each.repeat]))


def _as_labelled(reply: Observation, texts: Sequence[Text], labels: Labels, rater: int) -> Observation:
    """Give the reply with one rater's word in the place of the model's, so that each outcome scores both alike."""
    outcomes = {each.outcome for each in texts}
    values = {name: value for name, value in reply.values.items() if name not in outcomes}
    checked = [each for each in reply.checked if each.outcome not in outcomes]
    for text in texts:
        if not (given := list(labels.given.get(code := code_of(text), {}).values())):
            continue
        values[text.outcome] = answer = given[rater % len(given)]
        if text.measure.kind == "check":
            marks = zip(labels.rows[code], answer, strict=True)
            statements = [
                Checked(each, None, float(mark != SOUND), mark == CONTRADICTED) for each, mark in marks
            ]
            values[text.outcome] = mean_chance(statements)
            checked.append(CheckedText(text.outcome, text.check, text.text, text.source, statements))
    return replace(reply, values=values, checked=tuple(checked))


def _is_settled(text: Text) -> bool:
    """An empty text omits everything, whoever reads it."""
    return text.is_empty and text.measure.kind == "check"


def _needs_label(text: Text) -> bool:
    return not _is_settled(text) and (text.measure.kind == "rubric" or bool(text.statements()))


def with_labels(
    analyser: Analyser[Any, Any], record: Record, observations: list[Observation]
) -> list[Observation]:
    """Put people's labels on the replies of the sample, if they have labelled all of it."""
    if not (labels := Labels.of(record)).given:
        return observations
    if any(each.status == "pending" and each.role == AUDITED for each in observations):
        return observations
    frame = Frame(analyser, record, observations)
    found = frame.labelled(frame.whole_sample(labels), labels)
    return [found.get(each.id, each) for each in observations]
