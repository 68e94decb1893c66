"""Putting a study's trials in its record, round by round, and what a folder remembers of its models."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from clinaudit.audit.draws import mark_if_new
from clinaudit.audit.folder import clear_results, spent_on_explanations, write_study
from clinaudit.audit.judging.edition import keep_edition
from clinaudit.audit.judging.trials import Scoring
from clinaudit.audit.report.stored_run import SCORERS, StoredRun
from clinaudit.core.bulk import without_collecting
from clinaudit.core.errors import InputError
from clinaudit.core.notices import Notice, as_stored
from clinaudit.core.supplied import Supplied
from clinaudit.core.trials import digest
from clinaudit.models.base import Model
from clinaudit.narrative.sentences import dollars
from clinaudit.protocols.base import Analyser
from clinaudit.runner.conversations import Conversations
from clinaudit.runner.identities import recognise, register
from clinaudit.runner.prompt_check import set_aside_cut
from clinaudit.store import history
from clinaudit.store.record import Record

# With a budget, a reply must have some limit. This one is used where the study sets none.
BUDGET_OUTPUT_CAP = 4096
# What a model may turn out to do with a temperature.
_NO_TEMPERATURE = ("rejects", "ignores")
_ONCE_CAPPED = "capped for a budget"


class Rounds(ABC):
    """A study's rounds are its own, or the replies that it supplies, and then one that scores their texts."""

    def __init__(
        self,
        analyser: Analyser[Any, Any],
        supplied: Supplied | None,
        models: Sequence[Model[Any]],
        scorers: Mapping[str, Model[Any]],
        budget: float | None,
    ) -> None:
        self.analyser, self.supplied, self.budget = analyser, supplied, budget
        self.scoring = Scoring(analyser, scorers)
        if (judge := scorers.get("judge")) and judge.only_checks:
            raise InputError(
                f"{judge.name} only checks statements, so it cannot be the judge. Name a chat model."
            )
        if taken := set(supplied.models if supplied else ()) & {each.name for each in scorers.values()}:
            raise InputError(
                f"The judge or checker and the replies' own model are both called {taken.pop()}. Rename one."
            )
        self.models = list({model.name: model for model in [*models, *scorers.values()]}.values())
        self._capped = [each.name for each in self.models if budget is not None and bound_cost(each)]
        self._recalled: dict[str, list[str]] = {}
        self.spent_explaining = 0.0
        # What follows up the replies of the round that is under way, if anything does.
        self.conversations: Conversations | None = None

    @abstractmethod
    def resolved_study(self) -> dict[str, Any]:
        """Give the study as the folder keeps it."""

    def notices(self, model: Model[Any]) -> Iterator[str]:
        yield from model.notices()
        if model.name in self._capped:
            yield f"To hold the budget, {model.name} was limited to {BUDGET_OUTPUT_CAP} tokens a reply."
        yield from self._recalled.get(model.name, ())

    def recall(self, record: Record) -> None:
        """Apply what earlier work in this folder learned of the models, and spent on them."""
        recognise(record, self.models)
        self.spent_explaining, explained = spent_on_explanations(record.path.parent)
        for model in self.models:
            identity = digest(model.identity())
            notices = self._recalled[model.name] = []
            for does in _NO_TEMPERATURE:
                if identity in _remembered(record, f"{does} temperature"):
                    model.no_temperature = does
            if cost := explained.get(identity):
                notices.append(
                    f"`explain` spent a further {dollars(cost)} on {model.name}, "
                    "which counts against any budget."
                )
            if (
                model.name not in self._capped
                and identity in _remembered(record, _ONCE_CAPPED)
                and (cut := record.cut_off(identity, BUDGET_OUTPUT_CAP))
            ):
                fact = (
                    f"An earlier budget limited {model.name} to {BUDGET_OUTPUT_CAP} tokens a reply, which cut off "
                    f"{cut:,}. They stay, since asking only those again would favour short replies."
                )
                advice = "To ask all of this model's calls again, give it a higher `max_tokens`."
                notices.append(Notice(fact, advice))

    def learn_no_temperature(self, record: Record, name: str) -> None:
        ignores = any(each.name == name and each.no_temperature == "ignores" for each in self.models)
        with record.transaction():
            self._remember(record, f"{_NO_TEMPERATURE[ignores]} temperature", [name])

    def rounds(self, record: Record) -> Iterator[None]:
        """Put each round in the record's plan. The caller gets it answered before taking the next."""
        self.recall(record)
        yield from self._own_rounds(record)
        if self.scoring.models:
            trials = self.scoring.trials(record, StoredRun(record, self.analyser).observations)
            with record.transaction():
                record.extend_plan(trials, self._identities())
            yield

    def _own_rounds(self, record: Record) -> Iterator[None]:
        """Record replies that no call was made for, so that the folder reports like any other."""
        table, study = self.supplied, self.resolved_study()
        assert table
        # The rows stand in for a model's identity, so a changed table never meets an earlier one's replies.
        rows = table.digest
        identities = {model: {"collected": model, "rows": rows} for model in table.models}
        earlier = record.document("study")
        if earlier and (earlier["protocol"] != study["protocol"] or record.document("models")):
            raise InputError(
                f"{record.path.parent} holds a {earlier['protocol']} run. Choose another folder."
            )
        with without_collecting(), record.transaction():
            documents = {
                "study": study,
                "materials": self.analyser.materials.model_dump(mode="json"),
                "models": [],
            }
            self._begin(record, documents, identities | self._identities(), scorers=self._described())
            del documents
            record.supply(table, identities)
        self._begun(record, study)
        yield from ()

    def _identities(self) -> dict[str, dict[str, Any]]:
        return {model.name: model.identity() for model in self.models}

    def _described(self) -> list[dict[str, Any]]:
        return [
            {"name": m.name, "simulated": m.simulated, "notices": list(map(as_stored, self.notices(m)))}
            for m in self.models
        ]

    def _begin(
        self,
        record: Record,
        documents: Mapping[str, Any],
        identities: Mapping[str, Mapping[str, Any]],
        *,
        keep: int = 0,
        scorers: Sequence[Mapping[str, Any]] = (),
    ) -> None:
        """Make this the record's study. Call it within the transaction that plans its first trials."""
        keep_edition(record, checks="checker" in self.scoring.models)
        mark_if_new(record)
        history.begin(record, documents["study"])
        register(record, self.models)
        record.start_run(documents, identities.values(), keep=keep)
        if scorers or record.document(SCORERS):
            record.set_document(SCORERS, scorers)
        if self._capped:
            self._remember(record, _ONCE_CAPPED, self._capped)
        if self.spent_explaining:
            record.accounts.carry(self.spent_explaining)

    def _begun(self, record: Record, study: dict[str, Any]) -> None:
        clear_results(record.path.parent)
        set_aside_cut(record)
        write_study(record.path.parent, study)

    def _remember(self, record: Record, fact: str, names: Sequence[str]) -> None:
        identities = {digest(model.identity()) for model in self.models if model.name in names}
        record.set_document(fact, sorted(identities | _remembered(record, fact)))


def _remembered(record: Record, fact: str) -> set[str]:
    """Give the digests of the models that a fact is true of."""
    return set(record.document(fact) or ())


def bound_cost(model: Model[Any]) -> bool:
    """Make sure that a call's cost has a limit. Say whether that took a cap on the replies."""
    price = model.price()
    if price is None:
        raise InputError(
            f"The study has a budget, but the price of {model.name} is unknown. Give the model its `price`, such as "
            "{input: 0.5, output: 2} in dollars a million tokens, or {call: 0.01}."
        )
    if model.output_cap or not price.output:
        return False
    if not model.cap_output(BUDGET_OUTPUT_CAP):
        raise InputError(f"{model.name} reports no tokens, so a budget needs its price as {{call: DOLLARS}}.")
    return True
