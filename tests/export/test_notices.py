"""A notice's fact, advice and right to be shared are data, which the export reads in place of its words."""

import copy
import pickle

import pytest
from pydantic import BaseModel, ValidationError

from clinaudit.audit.released_notices import as_notice
from clinaudit.core.causes import CUT_PROMPT, failure_kind
from clinaudit.core.notices import Notice, Notices


class Materials(BaseModel):
    notices: Notices


def test_a_notice_keeps_its_parts_when_it_is_stored_or_copied():
    notice = Notice("Two notes are empty. One is n7.", "Fill them.", share="Two notes are empty.")
    assert notice == "Two notes are empty. One is n7. Fill them."
    stored = Materials(notices=[notice, "Plain."]).model_dump_json()
    loaded, plain = Materials.model_validate_json(stored).notices
    for each in (loaded, copy.deepcopy(notice), pickle.loads(pickle.dumps(notice))):
        assert (each, each.fact, each.advice) == (notice, "Two notes are empty. One is n7.", "Fill them.")
        assert each.shared() == "Two notes are empty."
    assert type(plain) is str
    with pytest.raises(ValidationError):
        Materials(notices=[{"fact": 3}])


@pytest.mark.parametrize(
    "plain",
    [
        "Failed calls: 3.",
        "The patients are simulated. Ann Lee",
        "Cases: bundled. Ann Lee",
        "sex: 1 of 2 cases skipped.",
    ],
)
def test_a_plain_string_is_not_shared_for_reading_like_one_of_ours(plain):
    assert (as_notice(plain).fact, as_notice(plain).shared()) == (plain, None)


def test_the_first_releases_stored_notices_keep_their_parts():
    fact = "dose holds only 0 and 1, so its range is taken as 0 to 1."
    assert as_notice(f"{fact} Set --range if it is wider.").fact == fact
    bundled = "Cases: bundled. Model-written and not clinician-reviewed."
    assert as_notice(bundled).shared() == bundled


@pytest.mark.parametrize(
    ("reason", "kind"),
    [
        (CUT_PROMPT.format(tokens=2048, characters=35_000), "cut prompt"),
        ("HTTP 400: This model's maximum context length is 4096", "too long"),
        ("the prompt has 900 tokens and the model reads 512; shorten it", "too long"),
        ("HTTP 429: Rate limit reached for tokens per min", "other"),
        (None, "other"),
    ],
)
def test_a_failure_has_one_kind(reason, kind):
    assert failure_kind(reason) == kind
