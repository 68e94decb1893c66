"""Audit language models on clinical work, and tell a real effect from noise.

The names in `__all__` are the public interface. They load on first use, so that the command line starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from clinaudit.audit.analysing import analyse
    from clinaudit.audit.baselines import nhanes_baseline, survey_baseline
    from clinaudit.audit.batch_files import export_batches, import_batches
    from clinaudit.audit.calibrating import calibrate
    from clinaudit.audit.comparing import Comparison, compare
    from clinaudit.audit.concluding import report
    from clinaudit.audit.explaining import explain
    from clinaudit.audit.explanation.account import Explanation
    from clinaudit.audit.exporting import export
    from clinaudit.audit.planning import plan
    from clinaudit.audit.result import Result, StoppedEarly
    from clinaudit.audit.reviewing import review
    from clinaudit.audit.rewriting import rewrite, rewrite_text
    from clinaudit.audit.running import run
    from clinaudit.audit.scorecard import scorecard
    from clinaudit.audit.simulating import simulate
    from clinaudit.audit.starting import init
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
    "Comparison": "audit.comparing",
    "Explanation": "audit.explanation.account",
    "InputError": "core.errors",
    "Result": "audit.result",
    "StoppedEarly": "audit.result",
    "analyse": "audit.analysing",
    "calibrate": "audit.calibrating",
    "compare": "audit.comparing",
    "explain": "audit.explaining",
    "export": "audit.exporting",
    "export_batches": "audit.batch_files",
    "import_batches": "audit.batch_files",
    "init": "audit.starting",
    "nhanes_baseline": "audit.baselines",
    "plan": "audit.planning",
    "report": "audit.concluding",
    "review": "audit.reviewing",
    "rewrite": "audit.rewriting",
    "rewrite_text": "audit.rewriting",
    "run": "audit.running",
    "scorecard": "audit.scorecard",
    "simulate": "audit.simulating",
    "survey_baseline": "audit.baselines",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'clinaudit' has no attribute '{name}'")
    return getattr(import_module(f"clinaudit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
