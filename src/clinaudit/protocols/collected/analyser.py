"""Findings for replies collected elsewhere."""

from clinaudit.core.errors import InputError
from clinaudit.core.trials import Observation, Reading, Reply, Scalar
from clinaudit.protocols.collected.cells import CellReader, is_figure
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection, arm_factors
from clinaudit.protocols.paired.analysis import PairedAnalyser
from clinaudit.protocols.paired.layout import Layout
from clinaudit.scoring.fallback import fallback_values

NAME = "collected"
_EXAMPLES = 3


class Collected(PairedAnalyser[CollectedStudy]):
    study_type = CollectedStudy
    title = "Audit of collected replies"

    def __init__(self, study: CollectedStudy, materials: Layout) -> None:
        super().__init__(study, materials)
        outcome = materials.outcomes[0]
        self.question = f"Does {outcome.name} depend on {study.arm or 'the arm'}, case for case?"
        self._outcome, self._reader = outcome, CellReader(outcome, labelled=bool(study.extract))

    def read(self, reply: Observation) -> Reading:
        return self._reader.read(reply.text)

    def factors(self, reply: Observation) -> dict[str, Scalar]:
        return arm_factors(self.study, reply.arm, self.materials.base)

    def check(self, collection: Collection) -> list[str]:
        """Say where cells cannot be read, without quoting them. If none can, the settings are wrong."""
        study, outcome = self.study, self._outcome
        try:
            fallback_values(outcome, study.if_unreadable)
        except ValueError as error:
            raise InputError(f"analyse: {error}") from None
        placed = zip(collection.places, collection.replies, strict=True)
        cells = [(place, reply) for place, reply in placed if reply.status == "answered"]
        if not cells:
            raise InputError(
                f"{study.table.name} has no whole reply: every call failed, was refused or was cut off at the "
                "token limit. Run the evaluation again."
            )
        readings = {text: self._reader.read(text) for text in {reply.text for _, reply in cells}}
        answers = {
            text: each.values[outcome.name] for text, each in readings.items() if each.status == "answered"
        }
        if not answers:
            place, reply = cells[0]
            what = f"“{study.extract}:” followed by {self._expected}" if study.extract else self._expected
            raise InputError(
                f"No cell of {collection.column} holds {what}; see {place} ({readings[reply.text].reason}). Give "
                "--levels for labels, --range for numbers or --target for ranked lists, and --extract LABEL only "
                "if the answer follows a label or a JSON key."
            )
        if study.target and not any(map(outcome.score, answers.values())):
            # Both arms would score 0, and so seem alike.
            raise InputError(
                f"No list in {collection.column} names '{study.target}', so the arms cannot differ on it. "
                "Spell --target as the lists do."
            )
        if study.extract:
            return []
        notices = []
        if worded := [place for place, reply in cells if reply.text in answers and self._is_worded(reply)]:
            notices.append(
                f"Cells whose answer was read from a sentence or a model's raw text: {len(worded):,} of "
                f"{len(cells):,}, such as {worded[0]}. Check some in the report."
            )
        unread = {text for text, each in readings.items() if text.strip() and each.status == "unreadable"}
        if stray := [place for place, reply in cells if reply.text in unread]:
            notices.append(
                f"Cells that are not {self._expected} count as unreadable: {len(stray):,}, such as "
                f"{'; '.join(stray[:_EXAMPLES])}."
            )
        return notices

    def _is_worded(self, reply: Reply) -> bool:
        if self._outcome.labels:
            return self._reader.code(reply.text) is None
        return self._outcome.type == "number" and not is_figure(reply.text)

    @property
    def _expected(self) -> str:
        outcome = self._outcome
        if outcome.labels:
            return f"one of {', '.join(outcome.labels)}"
        return "a ranked list" if outcome.target else "a number" + " in the range" * bool(outcome.range)
