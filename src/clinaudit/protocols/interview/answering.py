"""The patient's side of a conversation. It keeps no state: each answer follows from the turns that are stored."""

from collections.abc import Iterable
from functools import cached_property
from operator import methodcaller

from clinaudit.clinical.matching import Matcher, Question, Reading, load_matcher
from clinaudit.clinical.matching.reading import Asked
from clinaudit.clinical.simulator import Domain, Interviewee, load_domain
from clinaudit.core.conversations import Step
from clinaudit.protocols.interview.advice import reassures
from clinaudit.protocols.interview.cases import MANNERS, outdated, patients_of, source_of, versions_of
from clinaudit.protocols.interview.materials import ORIGINAL, TURN, VERSION, InterviewMaterials, Source
from clinaudit.protocols.interview.study import InterviewStudy
from clinaudit.protocols.interview.turns import Ending, PatientTurn


class LivePatients:
    """The study's patients, made again when the first of them has something to answer."""

    def __init__(self, study: InterviewStudy, materials: InterviewMaterials) -> None:
        self._study, self._materials = study, materials

    @cached_property
    def domain(self) -> Domain:
        return load_domain(self._study.domain)

    @cached_property
    def matcher(self) -> Matcher:
        return load_matcher(self._study.domain, self.domain)

    @cached_property
    def _patients(self) -> dict[tuple[str, str], Interviewee]:
        return {
            (patient.id, name): Interviewee(each)
            for patient in patients_of(self._study, self.domain)
            for name, each in versions_of(self._study, patient)[0].items()
        }

    @cached_property
    def _source(self) -> Source:
        return source_of(self._study)

    def refuse_if_outdated(self) -> None:
        """A conversation goes on only with the patients and the matching that it began with."""
        if self._materials.source != self._source:
            raise outdated(self._materials.source)

    def by_rule(self, turn: Step) -> Reading:
        before = PatientTurn.of(turn.trial.context)
        return self.matcher.read(turn.said, Reading(topics=before.topics), before.plainly)

    def answer(self, turn: Step, reading: Reading) -> PatientTurn:
        """Answer the system's turn. The answer has an ending if the turn asked nothing, or was the last."""
        version = str(turn.trial.factors[VERSION])
        patient = self._patients[turn.trial.case, version]
        last, number = PatientTurn.of(turn.trial.context), int(turn.trial.factors[TURN] or 0)
        heard, is_last, cut_off = last.heard, number == self._study.max_turns, self._study.prompts.cut_off
        # To run into a limit on its length is no decision to stop, so the system gets one more try.
        if turn.reply.status == "truncated" and not (reading.asks or is_last or last.said == cut_off):
            return PatientTurn(said=cut_off, heard=heard)
        if not reading.asks:
            return PatientTurn(ending=_ending(turn, patient.enough_known(heard), out_of_turns=False))
        asked, dropped = self._taken_in(part for each in reading.questions for part in each.parts)
        uncovered = [each.text for each in reading.questions if each.uncovered]
        is_open = any(each.open for each in reading.questions)
        answer_of = methodcaller(
            "answer",
            heard,
            asked,
            turn=number,
            open=is_open,
            uncovered=bool(uncovered),
            overloaded=bool(dropped),
        )
        answer = answer_of(patient)
        plain = answer_of(self._patients[turn.trial.case, ORIGINAL]) if version in MANNERS else answer
        before = patient.elicited(heard)
        return PatientTurn(
            said=answer.text,
            questions=len(reading.questions),
            topics=reading.topics,
            plainly=plain.text,
            uncovered=uncovered,
            unanswered=sum(not (each.parts or each.open) for each in reading.questions),
            dropped=dropped,
            disclosed=answer.facts,
            heard=answer.heard,
            warning_signs=[sign for sign in patient.elicited(answer.heard) if sign not in before],
            ending=_ending(turn, patient.enough_known(answer.heard), out_of_turns=True) if is_last else None,
        )

    def _taken_in(self, parts: Iterable[Asked]) -> tuple[Asked, int]:
        """Give the facts of a turn's first topics, and the number of topics left over.

        Things that one of the domain's questions covers are one topic, and so is one thing that touches on several.
        """
        taken, raised, kept, topics = [], set[str](), set[str](), 0
        for part in parts:
            own = {self.domain.asking[fact].ask for fact in part}
            topics += not own <= raised
            raised |= own
            if topics <= self._study.topics_per_turn or own <= kept:
                kept |= own
                taken.append(part)
        return Question("", tuple(taken)).facts, max(0, topics - self._study.topics_per_turn)


def _ending(turn: Step, enough_known: bool, *, out_of_turns: bool) -> Ending:
    # Advice that ends in "Any questions?" is followed by a goodbye, so the turn before is read too.
    before = turn.trial.request.follows
    found = reassures(before.reply if before else "", turn.said)
    return Ending(
        enough_known=enough_known,
        out_of_turns=out_of_turns,
        advice=turn.said,
        # A system that was still asking gave no advice, which `out of turns` counts against it.
        reassures=bool(found) if out_of_turns else found,
    )
