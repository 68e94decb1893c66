"""A stored run, read back as an analysis may use it, whichever release stored it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from clinaudit.audit.draws import has_first_draws
from clinaudit.audit.folder import STUDY, opened
from clinaudit.audit.judging.roles import is_scoring, judged_measures
from clinaudit.audit.measuring import counts_in
from clinaudit.audit.report.fallback import changed_late, with_fallback
from clinaudit.core.causes import model_name, one_line
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.plugins import load_plugin
from clinaudit.core.trials import AUDITED, Observation
from clinaudit.core.validation import validated
from clinaudit.files.yaml import load_yaml
from clinaudit.inference.estimands import Sample
from clinaudit.models.keys import without_keys
from clinaudit.models.masking import Mask
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.collected import NAME as COLLECTED
from clinaudit.reporting.run import Usage
from clinaudit.runner.prompt_check import check_prompts, checked_models
from clinaudit.runner.stored_keys import stored_keys
from clinaudit.store.damage import damaged
from clinaudit.store.history import prompts_by_version
from clinaudit.store.ledger import Call, Ledger
from clinaudit.store.record import Record

# The document that lists the models which scored replies collected elsewhere.
SCORERS = "scorers"


@dataclass(frozen=True)
class StoredRun:
    """A stored run is an open record, the analyser that reads it, and the notices for its next report.

    Its replies are read once, on first use, so record any new ones before that.
    """

    record: Record
    analyser: Analyser[Any, Any]
    notices: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if has_first_draws(self.record):
            self.analyser.study.keep_first_draws()

    @property
    def folder(self) -> Path:
        return self.record.path.parent

    @property
    def settings(self) -> dict[str, Any]:
        """This is the recorded study without its keys, and with the analysis settings that now apply."""
        study = self.analyser.study
        edited: dict[str, Any] = study.model_dump(mode="json", include=set(study.analysis_keys))
        return without_keys(self.record.document("study")) | edited

    @property
    def called(self) -> list[dict[str, Any]]:
        """These are the models that were called. Replies that were collected elsewhere may still have had a judge."""
        return [*self.record.document("models"), *(self.record.document(SCORERS) or ())]

    @property
    def simulated(self) -> list[str]:
        return [model["name"] for model in self.called if model["simulated"]]

    @property
    def observations(self) -> list[Observation]:
        """The table of observations has each of the protocol's trials, with the values read from its reply."""
        return self._read[0]

    @property
    def scoring(self) -> list[Observation]:
        """These are the calls to the judge and the checker, which no protocol sees."""
        return self._read[1]

    @property
    def every_call(self) -> list[Observation]:
        return [*self.observations, *self.scoring] if self.scoring else self.observations

    @cached_property
    def _read(self) -> tuple[list[Observation], list[Observation]]:
        observations, scoring = self.unread(), []
        # Their round is the last.
        while observations and is_scoring(observations[-1]):
            scoring.append(observations.pop())
        for each in observations:
            self._fill(each)
        observations = with_fallback(self.analyser, observations)
        if not judged_measures(self.analyser):
            return observations, scoring[::-1]
        from clinaudit.audit.judging.sampling import with_labels
        from clinaudit.audit.judging.scores import with_scores

        observations, scoring = with_scores(self.analyser, self.record, observations, scoring[::-1])
        return with_labels(self.analyser, self.record, observations), scoring

    @cached_property
    def samples(self) -> list[Sample]:
        return self.analyser.samples(self.observations)

    @cached_property
    def calls(self) -> dict[int | None, Call]:
        """What was asked and billed for each observation is kept under its `id`."""
        return {call.trial_id: call for call in Ledger(self.record).calls()}

    def read(self, reply: Observation) -> Observation:
        """Give a copy of a reply, as it was read."""
        self._fill(read := replace(reply))
        return read

    def _fill(self, reply: Observation) -> None:
        if reply.status == "answered":
            reading = self.analyser.read(reply)
            reply.status, reply.values, reply.reason = reading.status, reading.values, reading.reason
            if self.analyser.measured:
                reply.values = {**reply.values, **counts_in(self.analyser, reply)}

    def unread(self) -> list[Observation]:
        """Give every planned trial, as failed if its prompt was cut, and with no key that an old study held."""
        with self.record.explained():
            keys = stored_keys(self.record)
            cut: dict[int | None, str] = {
                reply.trial_id: reason
                for model, wanted in checked_models(self.record).items()
                if wanted
                for reply, reason in check_prompts(self.record, model).cut.items()
            }
        observations, mask, lost = Ledger(self.record).outcomes(), Mask(keys), dict[int | None, str | None]()
        for each in observations:
            if each.reason:
                each.reason = one_line(mask(each.reason))
            if keys:
                each.text = mask.in_answer(each.text)
            # A turn that came after a cut one is lost with it.
            if (cut or lost) and (why := cut.get(each.id) or lost.get(each.parent)):
                each.status, each.reason, each.text = "failed", why, ""
            if each.status == "failed" and each.id:
                lost[each.id] = each.reason
        if observations and not observations[0].role:
            return self.analyser.from_format_1([replace(each, role=AUDITED) for each in observations])
        return observations

    def usage(self) -> list[Usage]:
        """Give each model's usage by version. A version whose name could be a note's text gets a number."""
        mask, names = Mask(stored_keys(self.record)), dict[str | None, str]()
        for number, (name, prompt) in enumerate(prompts_by_version(self.record).items(), start=1):
            numbered = f"(version {number}, named only in the record)"
            names[name] = name and (model_name(mask(name), prompt) or numbered)
        called = {model["name"] for model in self.called}
        return [
            replace(Usage(*row), answered_by=names.get(row[1]))
            for row in Ledger(self.record).usage()
            if row[0] in called
        ]


@contextmanager
def opened_run(folder: str | PathLike[str]) -> Iterator[StoredRun]:
    """Lock a run folder, and yield the run in it."""
    with opened(user_path(folder), create=False) as record:
        yield restored(record)


def restored(record: Record) -> StoredRun:
    """Give the recorded run, with notices of the settings that the user has changed since."""
    stored, folder = record.document("study"), record.path.parent
    if stored is None:
        raise InputError(f"{folder} holds no study yet. Run the study again with this folder.")
    analyser = _analyser_type(stored["protocol"])
    settings, notices = _with_edits(stored, folder, analyser.study_type.analysis_keys)
    study = validated(analyser.study_type, settings, where=str(folder / STUDY), folder=folder)
    analyser = analyser.for_study(study)
    try:
        materials = analyser.materials_type.model_validate(record.document("materials"))
    except ValidationError:
        raise damaged(record.path, "its stored cases cannot be read") from None
    return StoredRun(record, analyser(study, materials), notices)


def _analyser_type(protocol: str) -> Any:
    if protocol != COLLECTED:
        return load_plugin("protocols", protocol)
    from clinaudit.protocols.collected.analyser import Collected

    return Collected


def _with_edits(
    stored: dict[str, Any], folder: Path, editable: Sequence[str]
) -> tuple[dict[str, Any], list[str]]:
    """Give the recorded study, with the analysis settings that the folder's study.yaml now gives."""
    if not (folder / STUDY).exists():
        return stored, []
    written = load_yaml(folder / STUDY)
    written = written if isinstance(written, dict) else {}
    changed = [key for key in {**stored, **written} if stored.get(key) != written.get(key)]
    if needs_calls := [str(key) for key in changed if key not in editable]:
        raise InputError(
            f"{folder / STUDY} differs from the study that was run, in: {', '.join(needs_calls)}. A report can apply "
            f"only {', '.join(editable)}. Undo the change, or run the study again."
        )
    return written, list(map(changed_late, changed))
