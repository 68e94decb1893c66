"""The round of trials that scores the audited replies' texts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from clinaudit.audit.judging.edition import edition_of
from clinaudit.audit.judging.roles import ADDRESSED, BLIND, KEYS, ROLES, SCORES, judged_measures
from clinaudit.audit.judging.texts import Text, case_as_sent, text_of, texts_of
from clinaudit.clinical.blinding.masks import ArmWords
from clinaudit.core.measures import LANGUAGE, Measure
from clinaudit.core.trials import AUDITED, Observation, Request, Scalar, Trial
from clinaudit.inference.blocks import blocks_of, by_case
from clinaudit.inference.contrasts import TwoLevels
from clinaudit.inference.paired import Paired
from clinaudit.models.base import Model
from clinaudit.protocols.base import Analyser, shuffled
from clinaudit.scoring.measures.counting import count
from clinaudit.scoring.measures.faithfulness import check_request
from clinaudit.scoring.measures.rubric import addresses_judge, levels_of, rubric_request
from clinaudit.store.record import Record

# `plan` prices a reply that does not exist yet as a text of this many words.
ASSUMED_WORDS = 300
_STAND_IN = "The patient reports some pain in the left knee since Monday. " * (ASSUMED_WORDS // 11)
# The names of levels that are ordinary clinical words, and say nothing of the patient.
_ONLY_LABELS = frozenset(
    "after baseline before control edited false high low new none normal original other reference true yes".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Scoring:
    """This makes the trials of a study's judge and checker, which `models` holds by study key."""

    analyser: Analyser[Any, Any]
    models: Mapping[str, Model[Any]]

    def trials(self, record: Record, observations: Sequence[Observation]) -> Iterator[Trial]:
        """Give a trial for each text. Its identity holds no model or arm, so an unchanged text is never asked twice."""

        def note(reply: Observation) -> str:
            return case_as_sent(record.request_of(reply.id))

        seed, words = self.analyser.study.seed, self._arm_words(observations, note)
        edition = edition_of(record)
        cases = by_case(each for each in observations if each.role == AUDITED)
        for case in shuffled(sorted(cases), seed, "scoring"):
            texts = (
                text for reply in cases[case] for text in texts_of(self.analyser, reply, note(reply), edition)
            )
            own, seen = [], Counter[tuple[str, str]]()
            for trial in filter(None, (self._trial(each, words.get(case, ArmWords())) for each in texts)):
                own.append(replace(trial, repeat=seen[trial.arm, trial.request.digest]))
                seen[trial.arm, trial.request.digest] += 1
            yield from shuffled(own, seed, case)

    def expected(self, planned: Iterable[Trial]) -> Iterator[Trial]:
        """Give a stand-in for each trial that the replies to these would need."""

        @lru_cache(maxsize=64)
        def request(place: int, source: str, facts: tuple[str, ...] | None) -> Request | None:
            measure = measured[place][0]
            # A local checker costs nothing, so its passages need not be looked for.
            if self._model(measure).only_checks:
                return Request(_STAND_IN)
            return self._request(replace(text, source=source, facts=facts), _STAND_IN)

        measured = judged_measures(self.analyser)
        for trial in (each for each in planned if each.role == AUDITED):
            reply = Observation.pending(trial)
            for place, each in enumerate(measured):
                text = text_of(self.analyser, reply, each, _STAND_IN, case_as_sent(trial.request))
                if asked := request(place, text.source, None if text.facts is None else tuple(text.facts)):
                    name, role = self._model(text.measure).name, ROLES[text.measure.kind]
                    yield Trial(name, trial.case, text.outcome, 0, {}, asked, role=role)

    def examples(self, reply: Observation, note: str) -> Iterator[tuple[Trial, Text]]:
        """Give a trial for each measure of one reply. If it has no text, a stand-in is scored."""
        stand_ins = (
            text_of(self.analyser, reply, each, _STAND_IN, note) for each in judged_measures(self.analyser)
        )
        for text in [*texts_of(self.analyser, reply, note), *stand_ins]:
            if trial := self._trial(text, ArmWords()):
                yield trial, text

    def _model(self, measure: Measure) -> Model[Any]:
        return self.models[KEYS[measure.kind]]

    def _trial(self, text: Text, words: ArmWords) -> Trial | None:
        measure, shown = text.measure, text.text
        factors: dict[str, Scalar] = {SCORES: text.outcome}
        if measure.kind == "rubric":
            shown = words.masked(shown) if measure.blind else shown
            factors[BLIND] = measure.blind and not words.shows_in(shown)
        factors[ADDRESSED] = addresses_judge(text.text, levels_of(measure))
        # An empty text omits everything, and no model need be asked.
        if (text.is_empty and measure.kind == "check") or not (request := self._request(text, shown)):
            return None
        name, reply = self._model(measure).name, text.reply
        return Trial(
            name, reply.case, text.outcome, 0, {}, request, {}, factors, ROLES[measure.kind], reply.id
        )

    def _request(self, text: Text, shown: str) -> Request | None:
        model = self._model(text.measure)
        temperature = None if model.no_temperature else 0.0
        if text.measure.kind == "rubric":
            return rubric_request(text.measure, shown, temperature)
        if not (text.source.strip() or text.facts):
            return None
        return check_request(
            text.check,
            shown,
            text.source,
            text.facts,
            local=model.only_checks,
            temperature=temperature,
            edition=text.edition,
        )

    def _arm_words(
        self, observations: Sequence[Observation], note: Callable[[Observation], str]
    ) -> dict[str, ArmWords]:
        """Find what tells each case's arms apart: in its versions, or where it has none in the levels' names."""
        if KEYS["rubric"] not in self.models:
            return {}
        versions, levels = defaultdict[str, set[tuple[str, str]]](set), defaultdict[str, set[str]](set)
        for block in blocks_of(observations):
            for each in (each for each in self.analyser.comparisons(block) if not each.subgroup):
                if not isinstance(contrast := each.contrast, TwoLevels):
                    continue
                replies = each.replies(block)
                for case, pairs in contrast.arrange(replies).items() if isinstance(contrast, Paired) else ():
                    versions[case] |= {(note(a[0]), note(b[0])) for a, b in pairs if a and b}
                for case in replies:
                    levels[case] |= {str(level).casefold() for level in contrast.compares} - _ONLY_LABELS
        found = {}
        for case, names in levels.items():
            words = ArmWords.of(versions[case], () if any(a != b for a, b in versions[case]) else names)
            found[case] = replace(words, phrases=frozenset(filter(_is_neutral, words.phrases)))
        return found


@lru_cache(maxsize=1024)
def _is_neutral(phrase: tuple[str, ...]) -> bool:
    """An edit in stigmatising words stays in view: a reply that repeats it has the very fault that a rubric seeks."""
    return not any(count(Measure(name=name), " ".join(phrase)) for name in LANGUAGE)
