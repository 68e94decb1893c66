"""Explain one case of a run: find the smallest change that turns its decision."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from os import PathLike
from typing import Any

from clinaudit.audit.explain.account import Explanation, remarks, tested, tried, unconfirmed
from clinaudit.audit.explain.asking import Asker
from clinaudit.audit.explain.rebuilding import rebuilt_model
from clinaudit.audit.explain.search import Search
from clinaudit.audit.folder import EXPLANATIONS, opened
from clinaudit.audit.report.stored_run import StoredRun, opened_run
from clinaudit.audit.result import StoppedEarly
from clinaudit.core import sizes
from clinaudit.core.errors import BudgetError, HaltError, InputError, suggestion
from clinaudit.core.paths import user_path
from clinaudit.core.trials import digest
from clinaudit.files.writing import write_text
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.store.ledger import Ledger
from clinaudit.store.record import Record


def explain(
    folder: str | PathLike[str],
    case: str,
    *,
    model: str | None = None,
    pick: int = 1,
    calls: int = 800,
    function: Callable[..., Any] | None = None,
    allow_code: bool = False,
    progress: bool = True,
) -> Explanation:
    """Find the smallest change to a run's `case` that turns a decision, and confirm it on fresh draws.

    It makes at most `calls` calls, to the run's `model` if one is named, and leaves the run itself as it is.
    `pick` chooses among the case's decisions, the most striking first. `function` is the model, if the run was
    given one as a Python function. Raises InputError for bad input, and StoppedEarly when it can be resumed.
    """
    # An id that is a number is easily passed as one.
    path, case = user_path(folder), str(case)
    sizes.refuse_above(sizes.EXPLAIN_CALLS, calls, "--calls")
    # The run stays locked, or a second process could spend the same budget.
    with opened_run(path) as run:
        decisions, alpha = _decisions(run, case, model), run.analyser.study.alpha
        if not 1 <= pick <= len(decisions):
            listed = " ".join(f"({number}) {each.title}." for number, each in enumerate(decisions, start=1))
            raise InputError(f"--pick is {pick}, but {case} has these decisions to explain: {listed}")
        decision = decisions[pick - 1]
        search, asked = Search(decision, calls, alpha), decision.trial(())
        assert asked is not None
        rebuilt = rebuilt_model(run, asked, function, allow_code)
        try:
            with opened(path / EXPLANATIONS, create=True) as record:
                verdict = search.run(Asker(run, decision, rebuilt, record, progress))
                drift = _drift(decision.model, run.record, record)
        except (HaltError, KeyboardInterrupt) as stop:
            raise StoppedEarly(_why_stopped(stop), None) from None
    name = f"{re.sub(r'[^A-Za-z0-9]+', '-', case)[:40]}-{digest([case, decision.title, calls])[:8]}.json"
    explanation = Explanation(
        case=case,
        model=decision.model,
        decision=decision.title,
        in_the_run=decision.seen,
        failure=decision.failure,
        verdict=verdict,
        alpha=alpha,
        tests=[tested(decision, search, test) for test in search.tests],
        unconfirmed=list(unconfirmed(search)),
        searched=tried(decision, search),
        calls=search.used,
        notes=[*drift, *remarks(decision, search), *rebuilt.notices()],
        choices=[each.title for each in decisions],
        file=path / EXPLANATIONS / name,
    )
    body = {"format": 1, "trigger": explanation.trigger, **asdict(explanation)}
    del body["file"]
    write_text(explanation.file, json.dumps(body, indent=1) + "\n")
    return explanation


def _decisions(run: StoredRun, case: str, model: str | None) -> Sequence[CaseDecision]:
    analyser, observations = run.analyser, run.observations
    names = dict.fromkeys(each.model for each in observations)
    if model is not None and model not in names:
        raise InputError(f"This run has no model '{model}'. {suggestion(model, names)}")
    decisions = [each for each in analyser.decisions(observations, case) if model in (None, each.model)]
    if not decisions:
        own = [each for each in observations if each.case == case and model in (None, each.model)]
        unread = sum(each.status != "answered" for each in own)
        reason = (
            f"{unread} of its {len(own)} calls lack a readable reply, and the rest show no failed decision"
            if unread
            else "no decision about it failed"
        )
        raise InputError(
            f"There is nothing to explain in {case}: {reason}. Choose another case from the report."
        )
    return decisions


def _why_stopped(stop: BaseException) -> str:
    if isinstance(stop, BudgetError):
        return f"{stop} For `explain` to see the new value, run the study again, which repeats no call."
    return str(stop) or "Interrupted."


def _drift(model: str, run: Record, search: Record) -> list[str]:
    """A service can change what stands behind a name, and says so only in its replies."""
    then, now = (
        {version for name, version, *_ in Ledger(each).usage() if name == model and version}
        for each in (run, search)
    )
    if not then or now <= then:
        return []
    return [
        f"The run was answered by {', '.join(sorted(then))}, but this search by {', '.join(sorted(now))}. "
        "What it shows may not be true of the version that was audited."
    ]
