"""Telling a few failed calls from a model that cannot work, or a service that is down."""

from collections.abc import Callable

from clinaudit.core.causes import cause, model_name
from clinaudit.core.errors import HaltError, InputError
from clinaudit.core.trials import Reply, Trial
from clinaudit.files.wording import listed
from clinaudit.models.faults import with_words
from clinaudit.runner.retrying import outage

# This many rounds of trials in a row that used up their attempts mean that the service is down.
OUTAGE_ROUNDS = 3
# A model that rejects this many cases and has never answered one is set up wrongly.
REJECTED_CASES = 3
_MOST_NAMED = 5


class Health:
    def __init__(self, model: str, concurrency: int, has_answered: bool, warn: Callable[[str], None]) -> None:
        self._model, self._concurrency, self._warn = model, concurrency, warn
        self.has_answered = has_answered
        # Whether the model is known to work in this run. Until it is, calls go one at a time.
        self.proven = False
        self.replies = 0
        # Cases whose calls fail while others are answered.
        self.failing_cases: set[str] = set()
        self._exhausted_cases: dict[str, None] = {}
        self._said_waiting = False
        self._versions: set[str] = set()
        self._rejected_cases: set[str] = set()
        self._exhausted = self._exhausted_in_a_row = 0
        self._last_failure = ""

    def note(self, trial: Trial, reply: Reply) -> None:
        case = trial.case
        self._exhausted_in_a_row = 0
        if reply.status != "failed":
            self.proven = self.has_answered = True
            self.replies += 1
            self.failing_cases.discard(case)
            if reply.answered_by and reply.answered_by not in self._versions:
                if 0 < len(self._versions) < 5:
                    name = model_name(reply.answered_by, trial.request.user)
                    self._warn(
                        f"{self._model} is now being answered by another version{f': {name!r}' if name else ''}"
                    )
                self._versions.add(reply.answered_by)
        elif not self.has_answered:
            self._last_failure = reply.reason or ""
            self._rejected_cases.add(case)
            if len(self._rejected_cases) >= REJECTED_CASES:
                raise all_rejected(self._model, self._last_failure)

    def note_waiting(self, reason: str) -> None:
        if not self._said_waiting:
            self._said_waiting = True
            self._warn(
                f"{self._model}: {cause(reason).rstrip('.')}. Such calls are tried again for about a minute."
            )

    def note_exhausted(self, case: str, reason: str, trials: int) -> None:
        self._exhausted_cases[case] = None
        self._last_failure = reason
        self._exhausted += trials
        # A case that is known to fail says nothing of the service.
        self._exhausted_in_a_row += case not in self.failing_cases
        # After a resume the first trials are those that failed before, which must not block the rest.
        self.proven = self.proven or self.has_answered
        if self._exhausted_in_a_row >= OUTAGE_ROUNDS * (self._concurrency if self.proven else 1):
            raise outage(self._model, reason)

    def conclude(self) -> None:
        if self._exhausted:
            named = listed(list(self._exhausted_cases), _MOST_NAMED)
            stop = HaltError(
                f"{self._model}: {self._exhausted:,} calls failed on every attempt. Their cases: {named}. "
                f"The last: {cause(self._last_failure)}"
            )
            raise with_words(stop, self._last_failure)
        if self._rejected_cases and not self.has_answered:
            raise all_rejected(self._model, self._last_failure)


def all_rejected(model: str, reason: str) -> InputError:
    error = InputError(
        f"{model} failed on every request: {cause(reason)}\n"
        "Mend the study or the model's settings, then run the same command again."
    )
    return with_words(error, reason)
