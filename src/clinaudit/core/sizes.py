"""Upper limits on the work that may be asked for. Each is far above real use, and catches a slip of the keyboard."""

from clinaudit.core.errors import InputError

COUNT = 1_000_000_000
CALLS = 10_000_000
REPEATS = 100_000
PATIENTS = 200_000
LIST_ENTRIES = 1_000
VOICE_ATTEMPTS = 100
TURNS = 200
SIMULATED_AUDITS = 1_000_000
REVIEW_PAIRS = 1_000_000
EXPLAIN_CALLS = 100_000


def refuse_above(limit: int, given: int, name: str, fix: str = "Lower it.") -> None:
    """Raises InputError if `given`, which the user knows as `name`, is over the limit."""
    if given > limit:
        raise InputError(f"{name} is {given:,}, and the limit is {limit:,}. {fix}")
