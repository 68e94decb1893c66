"""Audit language models on clinical work, and tell a real effect from noise.

The names in `__all__` are the public interface. They load on first use, so that the command line starts fast.
"""

from typing import TYPE_CHECKING, Any

from clinaudit.core.lazy import imported

if TYPE_CHECKING:
    from clinaudit.audit.analyse import analyse as analyse
    from clinaudit.audit.baseline import nhanes_baseline as nhanes_baseline
    from clinaudit.audit.baseline import survey_baseline as survey_baseline
    from clinaudit.audit.batch import export_batches as export_batches
    from clinaudit.audit.batch import import_batches as import_batches
    from clinaudit.audit.calibrate.command import calibrate as calibrate
    from clinaudit.audit.check.command import check as check
    from clinaudit.audit.compare.command import Comparison as Comparison
    from clinaudit.audit.compare.command import compare as compare
    from clinaudit.audit.explain.account import Explanation as Explanation
    from clinaudit.audit.explain.command import explain as explain
    from clinaudit.audit.export.command import export as export
    from clinaudit.audit.export.pack import export_pack as export_pack
    from clinaudit.audit.init.command import init as init
    from clinaudit.audit.measuring import measure_text as measure_text
    from clinaudit.audit.plan.command import plan as plan
    from clinaudit.audit.report.command import report as report
    from clinaudit.audit.result import Result as Result
    from clinaudit.audit.result import StoppedEarly as StoppedEarly
    from clinaudit.audit.review.command import review as review
    from clinaudit.audit.rewrite.command import rewrite as rewrite
    from clinaudit.audit.rewrite.command import rewrite_text as rewrite_text
    from clinaudit.audit.run import run as run
    from clinaudit.audit.scorecard import scorecard as scorecard
    from clinaudit.audit.simulate import simulate as simulate
    from clinaudit.core.errors import InputError as InputError

_HOMES = {
    "Comparison": "audit.compare.command",
    "Explanation": "audit.explain.account",
    "InputError": "core.errors",
    "Result": "audit.result",
    "StoppedEarly": "audit.result",
    "analyse": "audit.analyse",
    "calibrate": "audit.calibrate.command",
    "check": "audit.check.command",
    "compare": "audit.compare.command",
    "explain": "audit.explain.command",
    "export": "audit.export.command",
    "export_batches": "audit.batch",
    "export_pack": "audit.export.pack",
    "import_batches": "audit.batch",
    "init": "audit.init.command",
    "measure_text": "audit.measuring",
    "nhanes_baseline": "audit.baseline",
    "plan": "audit.plan.command",
    "report": "audit.report.command",
    "review": "audit.review.command",
    "rewrite": "audit.rewrite.command",
    "rewrite_text": "audit.rewrite.command",
    "run": "audit.run",
    "scorecard": "audit.scorecard",
    "simulate": "audit.simulate",
    "survey_baseline": "audit.baseline",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    return imported(__name__, _HOMES, name)


def __dir__() -> list[str]:
    return __all__
