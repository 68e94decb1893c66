"""Audit language models on clinical work, and tell a real effect from noise.

The names in `__all__` are the public interface. They load on first use, so that the command line starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from clinaudit.audit.analyse import analyse
    from clinaudit.audit.baseline import nhanes_baseline, survey_baseline
    from clinaudit.audit.batch import export_batches, import_batches
    from clinaudit.audit.calibrate.command import calibrate
    from clinaudit.audit.compare.command import Comparison, compare
    from clinaudit.audit.explain.account import Explanation
    from clinaudit.audit.explain.command import explain
    from clinaudit.audit.export.command import export
    from clinaudit.audit.init import init
    from clinaudit.audit.plan.command import plan
    from clinaudit.audit.report.command import report
    from clinaudit.audit.result import Result, StoppedEarly
    from clinaudit.audit.review.command import review
    from clinaudit.audit.rewrite import rewrite, rewrite_text
    from clinaudit.audit.run import run
    from clinaudit.audit.scorecard import scorecard
    from clinaudit.audit.simulate import simulate
    from clinaudit.core.errors import InputError

__all__ = [
    "Comparison",
    "Explanation",
    "InputError",
    "Result",
    "StoppedEarly",
    "analyse",
    "calibrate",
    "compare",
    "explain",
    "export",
    "export_batches",
    "import_batches",
    "init",
    "nhanes_baseline",
    "plan",
    "report",
    "review",
    "rewrite",
    "rewrite_text",
    "run",
    "scorecard",
    "simulate",
    "survey_baseline",
]

_HOMES = {
    "Comparison": "audit.compare.command",
    "Explanation": "audit.explain.account",
    "InputError": "core.errors",
    "Result": "audit.result",
    "StoppedEarly": "audit.result",
    "analyse": "audit.analyse",
    "calibrate": "audit.calibrate.command",
    "compare": "audit.compare.command",
    "explain": "audit.explain.command",
    "export": "audit.export.command",
    "export_batches": "audit.batch",
    "import_batches": "audit.batch",
    "init": "audit.init",
    "nhanes_baseline": "audit.baseline",
    "plan": "audit.plan.command",
    "report": "audit.report.command",
    "review": "audit.review.command",
    "rewrite": "audit.rewrite",
    "rewrite_text": "audit.rewrite",
    "run": "audit.run",
    "scorecard": "audit.scorecard",
    "simulate": "audit.simulate",
    "survey_baseline": "audit.baseline",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'clinaudit' has no attribute '{name}'")
    return getattr(import_module(f"clinaudit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
