"""A study made ready to ask: its protocol, its models, and its rounds of trials."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import Any

from clinaudit.audit import following
from clinaudit.audit.judging.scorers import scorer_specs
from clinaudit.audit.judging.trials import Scoring
from clinaudit.audit.measuring import with_word_lists
from clinaudit.audit.report.gate_checks import planned_findings
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.rounds import Rounds
from clinaudit.audit.service_advice import form_warnings, refuse_hot_scores
from clinaudit.audit.sizing import few_trials, refuse_too_many_calls, with_courses
from clinaudit.audit.studies import Loaded, ModelSource, StudySource, built_assistants
from clinaudit.audit.variants import preparing, stored_variants
from clinaudit.core.errors import InputError
from clinaudit.core.supplied import Supplied
from clinaudit.core.trials import Observation, Trial, digest
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.models.base import Model
from clinaudit.models.typed import TypedModel
from clinaudit.protocols.base import (
    EditsWithHelp,
    Observed,
    RewritesNotes,
    Stored,
    StudyModels,
    Subject,
    SuppliesReplies,
)
from clinaudit.runner.conversations import Conversations
from clinaudit.store.record import Record


class CasesError(InputError):
    """The user's cases cannot be used. The message may quote them, so it is for the console alone."""


class Prepared(Rounds):
    """A prepared study is ready to ask. Making one refuses all bad input, before anything is written or asked."""

    def __init__(
        self,
        study: StudySource,
        models: Sequence[ModelSource] | None,
        allow_code: bool,
        folder: Path | None = None,
        *,
        progress: bool = False,
    ) -> None:
        """The variants that the run `folder` holds are kept."""
        loaded = Loaded(study, models)
        self.study = with_word_lists(loaded.study)
        prepare, stored, self.warnings = partial(loaded.protocol.prepare, self.study), None, list[str]()
        if issubclass(loaded.protocol, RewritesNotes):
            stored, self.warnings = stored_variants(folder, loaded)
            prepare = partial(
                loaded.protocol.prepare_after, self.study, stored, partial(preparing, show=progress)
            )
        try:
            protocol = loaded.protocol(self.study, prepare())
            supplied = protocol.supplied_replies() if isinstance(protocol, SuppliesReplies) else ()
        except InputError as error:
            raise CasesError(str(error)) from None
        self.protocol = protocol
        specs = scorer_specs(protocol)
        self.audited, helpers = ([], {}) if supplied else loaded.models(allow_code=allow_code)
        # A protocol is told only of the assistants that it declares.
        self.assistants = {
            key: each for key, each in helpers.items() if key not in specs or self.study.redefines(key)
        }
        unbuilt = {key: spec for key, spec in specs.items() if key not in helpers}
        others = [*self.audited, *helpers.values()]
        helpers |= built_assistants(unbuilt, others, self.study.seed, loaded.where, loaded.folder, allow_code)
        scorers = {key: helpers[key] for key in specs}
        super().__init__(
            protocol,
            Supplied.of(supplied) if supplied else None,
            [*self.audited, *self.assistants.values()],
            scorers,
            self.study.budget,
        )
        self._observed: Observed = list
        if getattr(self.study, "exact", False):
            refuse_hot_scores(self.audited, self.study.temperatures or ())
        following.refuse_unfit(protocol, self.cast, self.models)
        if not (stored and self._is_as_stored(stored)):
            refuse_too_many_calls(self.protocol, self.cast)
        self.warnings += form_warnings(self.audited, lambda: few_trials(protocol, self.cast, repeats=1))
        self.planned_findings = planned_findings(protocol, self.trials()) if self.audited else []

    def _is_as_stored(self, stored: Stored[Any, Any]) -> bool:
        """Say whether this study is the one that the folder holds, whose size was checked then."""
        study = stored.study.model_dump(mode="json", exclude_none=True) | {"margin": stored.study.margin}
        kept = [name for name, field in type(stored.materials).model_fields.items() if not field.exclude]
        return study == self.resolved_study() and all(
            getattr(self.protocol.materials, name) == getattr(stored.materials, name) for name in kept
        )

    @property
    def cast(self) -> StudyModels:
        return StudyModels(
            [_subject(model, self.study.temperatures) for model in self.audited],
            {key: _subject(model, [0.0]) for key, model in self.assistants.items()},
        )

    @cached_property
    def simulation(self) -> ReplyModel | None:
        """Power is worked out on this model of replies. One repeat for one model shows the design."""
        if not (self.audited and self.protocol.declares_estimands):
            return None
        trials = few_trials(self.protocol, StudyModels(self.cast.subjects), repeats=1)
        return self.protocol.simulation(map(Observation.pending, trials))

    def trials(self) -> Iterator[Trial]:
        """Give every round's trials: as if no reply could be used, unless a recalled folder has finished this study."""
        rounds = chain(self._editing_rounds(self._observed), self.protocol.design(self.cast, self._observed))
        for trials in rounds if self.audited else ():
            yield from trials

    def scoring_trials(self, record: Record | None) -> tuple[Iterator[Trial], bool]:
        """Give the judge's and checker's trials, and whether they are only stand-ins for replies not yet recorded."""
        if self.scoring.models and record and (observations := self._observed()):
            return self.scoring.trials(record, observations), False
        supplied = self.supplied
        planned = supplied.trials() if supplied else with_courses(self.protocol, self.cast, self.trials())
        return self.scoring.expected(planned if self.scoring.models else ()), bool(self.scoring.models)

    def resolved_study(self) -> dict[str, Any]:
        helpers = {**self.assistants, **self.scoring.models}
        own = self.study.model_dump(mode="json", exclude={"models", *helpers}, exclude_none=True)
        audited = [model.options.stored(exclude_none=True) for model in self.audited]
        head = {"protocol": self.study.protocol, "models": audited}
        assistants = {key: model.options.stored(exclude_none=True) for key, model in helpers.items()}
        return head | own | assistants | {"margin": self.study.margin}

    def notices(self, model: Model[Any]) -> Iterator[str]:
        yield from super().notices(model)
        if (
            self.study.temperatures
            and model.no_temperature
            and model in [*self.audited, *self.assistants.values()]
        ):
            yield (
                f"{model.name} {model.no_temperature} a temperature, so none was sent: it has one condition, "
                "not one for each temperature."
            )

    def recall(self, record: Record) -> None:
        super().recall(record)
        self._observed = cache(partial(self._finished, record))

    @property
    def is_finished(self) -> bool:
        """Whether the recalled folder has finished this very study."""
        return bool(self._observed())

    def _finished(self, record: Record) -> list[Observation]:
        """Give the record's observations if they are this study's, and none is still to come."""
        ours = self.resolved_study(), self.protocol.materials.model_dump(mode="json")
        if digest([record.document("study"), record.document("materials")]) != digest(ours):
            return []
        observations = StoredRun(record, self.protocol).observations
        return [] if any(each.status == "pending" for each in observations) else observations

    def _own_rounds(self, record: Record) -> Iterator[None]:
        if self.supplied:
            yield from super()._own_rounds(record)
            return
        identities = self._identities()
        study, materials = self.resolved_study(), self.protocol.materials.model_dump(mode="json")
        ignoring = [model.no_temperature for model in self.models]
        source = digest([study, materials, identities, ignoring, version("clinaudit")])
        design = self._design(record)
        first_round = next(design, ())
        # An unchanged study keeps its first round, so that a very large run resumes at once.
        planned = record.document("planned") or {}
        kept = planned["trials"] if planned.get("source") == source else 0
        recorded = following.recorded_followers(record, self.protocol)

        def open_round(start: int) -> Conversations | None:
            return following.open_round(record, self.protocol, self.cast, identities, recorded, start)

        # The study and its first trials change together or not at all.
        with record.transaction():
            self._begin(
                record,
                {"study": study, "materials": materials, "models": self._described()},
                identities,
                keep=kept,
            )
            record.set_document(
                "planned", {"source": source, "trials": kept or record.extend_plan(first_round, identities)}
            )
            self.conversations = open_round(0)
        self._begun(record, study)
        yield from self._followed_up(record)
        for trials in design:
            with record.transaction():
                start = record.plan_length()
                record.extend_plan(trials, identities)
                self.conversations = open_round(start)
            yield from self._followed_up(record)

    def _editing_rounds(self, observed: Observed) -> Iterator[Iterable[Trial]]:
        if isinstance(self.protocol, EditsWithHelp):
            yield from self.protocol.editing_rounds(self.cast, observed)

    def _design(self, record: Record) -> Iterator[Iterable[Trial]]:
        """Give every round. Materials that an assistant has helped to make are stored before any is shown."""

        def observed() -> list[Observation]:
            return StoredRun(record, self.protocol).observations

        helped = False
        for trials in self._editing_rounds(observed):
            helped = True
            yield trials
        if helped and isinstance(self.protocol, EditsWithHelp):
            materials = self.protocol.edited(observed())
            self.protocol = self.analyser = type(self.protocol)(self.study, materials)
            self.scoring = Scoring(self.protocol, self.scoring.models)
            with record.transaction():
                record.set_document("materials", materials.model_dump(mode="json"))
        yield from self.protocol.design(self.cast, observed)

    def _followed_up(self, record: Record) -> Iterator[None]:
        """Have a round answered. Replies to cut prompts are set aside before and after, which their threads follow."""
        if conversations := self.conversations:
            with record.transaction():
                conversations.catch_up(restart=True)
        yield
        if conversations:
            with record.transaction():
                conversations.catch_up()
                following.close_round(record)
        self.conversations = None


def _subject(model: Model[Any], temperatures: Sequence[float] | None) -> Subject:
    sent = tuple(temperatures) if temperatures and not model.no_temperature else (None,)
    typed = isinstance(model, TypedModel)
    return Subject(model.name, sent, model.scores_options, model.simulated, model.keeps_state, typed)
