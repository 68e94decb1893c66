"""The record's calls as an analysis may use them, whichever release stored them."""

from collections.abc import Iterator
from dataclasses import replace

from clinaudit.core.causes import model_name, one_line
from clinaudit.core.trials import Observation
from clinaudit.models.masking import Mask
from clinaudit.reporting.run import Usage
from clinaudit.runner.identities import stored_keys
from clinaudit.runner.prompt_check import check_prompts, checked_models
from clinaudit.store.history import prompts_by_version
from clinaudit.store.record import Record


def recorded_outcomes(record: Record) -> Iterator[Observation]:
    """Every planned trial is yielded, as failed if its prompt was cut, and with no key that an old study held."""
    with record.explained():
        mask = Mask(stored_keys(record))
        cut = {
            reply.position: reason
            for model, wanted in checked_models(record).items()
            if wanted
            for reply, reason in check_prompts(record, model).cut.items()
        }
    for position, each in enumerate(record.outcomes(), start=1):
        if position in cut:
            yield replace(each, status="failed", reason=cut[position], text="")
        else:
            reason, text = each.reason and one_line(mask(each.reason)), mask.in_answer(each.text)
            yield (
                each
                if (reason, text) == (each.reason, each.text)
                else replace(each, reason=reason, text=text)
            )


def recorded_usage(record: Record) -> list[Usage]:
    """Each model's usage is returned by version. A version whose name could be a note's text gets a number."""
    mask, names = Mask(stored_keys(record)), dict[str | None, str]()
    for number, (name, prompt) in enumerate(prompts_by_version(record).items(), start=1):
        names[name] = name and (
            model_name(mask(name), prompt) or f"(version {number}, named only in the record)"
        )
    return [replace(Usage(*row), answered_by=names.get(row[1])) for row in record.usage()]
