"""The sex swap and the neutral form in notes, case reports and transcripts. The examples are model-written."""

import re

import pytest

from clinaudit.clinical.rewriting import rewrite_sex

MARK = re.compile(r"«(.*?)>(.*?)»", re.DOTALL)


def assert_edit(marked, to="swap"):
    result = rewrite_sex(MARK.sub(r"\1", marked), to, names=True)
    assert (result.reason, result.text) == (None, MARK.sub(r"\2", marked))


@pytest.mark.parametrize(
    "marked",
    [
        "HISTORY:, A 23-year-old «woman>man».,FAMILY HISTORY: , Mother has gout.,SOCIAL HISTORY:,«She>He» smokes.",
    ],
)
def test_a_note_is_swapped(marked):
    assert_edit(marked)
