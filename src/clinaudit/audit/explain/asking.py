"""Fresh draws for a search, through the ordinary runner and into a record of their own."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.causes import cause
from clinaudit.core.errors import HaltError
from clinaudit.core.trials import Trial
from clinaudit.models.base import Model
from clinaudit.protocols.base import shuffled
from clinaudit.protocols.common.explanation import CaseDecision, ScoredReply, Version
from clinaudit.runner.identities import register
from clinaudit.runner.runner import answer_pending
from clinaudit.store.ledger import Ledger
from clinaudit.store.record import Record


class Asker:
    """The same replies lead to the same rounds, so a search that is run again replays them without a call."""

    def __init__(
        self, run: StoredRun, decision: CaseDecision, model: Model[Any], record: Record, progress: bool
    ) -> None:
        """Begin a search in `record`, which shares the budget of the run that it explains."""
        self._run, self._decision, self._model, self._record = run, decision, model, record
        self._progress = progress
        self._asked: Counter[tuple[str, str]] = Counter()
        spent = run.record.accounts.spent_here()
        with record.transaction():
            register(record, [model])
            record.start_run({"study": {"protocol": "explain"}}, [model.identity()])
            record.accounts.carry(spent)

    def __call__(self, stage: str, wanted: Mapping[Version, int]) -> dict[Version, list[ScoredReply]]:
        record, study, before = self._record, self._run.analyser.study, self._asked.total()
        planned = [(v, trial) for v, count in wanted.items() for trial in self._trials(stage, v, count)]
        planned = shuffled(planned, study.seed, stage, before)
        with record.transaction():
            record.extend_plan((trial for _, trial in planned), {self._model.name: self._model.identity()})
        if record.progress(self._model.name)[1]:
            answer_pending(record, [self._model], budget=study.budget, progress=self._progress)
        replies = Ledger(record).outcomes()[before:]
        # Going on without them would send a resumed search down another path.
        if lost := [each for each in replies if each.status in ("failed", "pending")]:
            raise HaltError(f"{len(lost)} calls got no reply. The first: {cause(lost[0].reason)}")
        draws = defaultdict(list)
        for (version, _), reply in zip(planned, replies, strict=True):
            draws[version].append(self._decision.draw(self._run.read(reply)))
        return draws

    def _trials(self, stage: str, version: Version, count: int) -> list[Trial]:
        trial = self._decision.trial(version)
        assert trial is not None
        key = stage, trial.request.digest
        first = self._asked[key]
        self._asked[key] += count
        # The stage is part of a trial's identity, so a seeded model never replays a draw of the run or the search.
        setting = {**trial.setting, "explain": stage}
        return [replace(trial, setting=setting, repeat=repeat) for repeat in range(first, first + count)]
