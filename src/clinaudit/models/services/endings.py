"""What a service's reason for ending a reply means. Gateways pass on each other's reasons, so one table serves all."""

from functools import cache, lru_cache
from pathlib import Path

from clinaudit.core.causes import cause
from clinaudit.core.errors import HaltError, TransientError
from clinaudit.files.yaml import load_yaml


@lru_cache(maxsize=64)
def status_of(model: str, *reasons: str | None, unknown: str = "answered") -> str:
    """Return the status of a reply that ended for these reasons, or raise if the service, not the model, ended it."""
    meanings = {_meanings().get(reason.casefold(), unknown): reason for reason in reasons if reason}
    if "suspended" in meanings:
        raise HaltError(
            f"{model}: the service has limited or disabled the account under its usage policy "
            f"({meanings['suspended']}). Ask the vendor to restore it."
        )
    if "refused" in meanings:
        return "refused"
    if "broken" in meanings:
        raise TransientError(f"the server broke off its reply: {cause(meanings['broken'])}", billable=True)
    return "truncated" if "truncated" in meanings else "answered"


@cache
def _meanings() -> dict[str, str]:
    listed = load_yaml(Path(__file__).with_suffix(".yaml"))
    return {reason: meaning for meaning, reasons in listed.items() for reason in reasons}
