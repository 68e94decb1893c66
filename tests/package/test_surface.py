"""A program written against a release keeps working. The lists in surface/ are frozen: never write them again."""

import json
import runpy
from pathlib import Path

import pytest

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "surface.py"))


def test_every_released_name_argument_flag_and_key_still_holds():
    today = TOOL["surface"]()
    lists = sorted(TOOL["LISTS"].glob("*.json"))
    assert lists
    for path in lists:
        assert TOOL["breaks"](json.loads(path.read_text(encoding="utf-8")), today) == [], path.name


@pytest.mark.parametrize(
    ("changed", "broken"),
    [
        (lambda study, out=None, models=None, *, seed=1, new=None: None, []),
        (lambda study=None, out=None, *, seed=1: None, []),
        (lambda study, out=None: None, ["f > (seed): it is gone"]),
        (lambda study, out=None, *, seed=2: None, ["f > (seed): default was 1, and is 2"]),
        (lambda study, out=None, *, seed=1, new: None, ["f > (new): it is now required"]),
        (lambda study, new=None, out=None, *, seed=1: None, ["f > (out): position was 1, and is 2"]),
        (lambda study, *, out=None, seed=1: None, ["f > (out): position was 1, and is absent"]),
        (lambda study, /, out=None, *, seed=1: None, ["f > (study): keyword was True, and is absent"]),
        (
            lambda study, out, *, seed=1: None,
            ["f > (out): default was None, and is absent", "f > (out): it is now required"],
        ),
    ],
)
def test_a_call_may_grow_but_not_change(changed, broken):
    def listed(call):
        return {"f": {}} | {" > ".join(path): facts for path, facts in TOOL["arguments"](("f",), call)}

    assert TOOL["breaks"](listed(lambda study, out=None, *, seed=1: None), listed(changed)) == broken


def test_a_study_key_may_gain_a_form_but_an_old_form_no_required_key():
    released = {
        f"clinaudit.protocols > p{rest}": {} for rest in ("", " > plain", " > mapping", " > mapping > old")
    }
    today = released | {
        f"clinaudit.protocols > p > {key} > new": {"required": True} for key in ("plain", "mapping")
    }
    assert TOOL["breaks"](released, today) == ["clinaudit.protocols > p > mapping > new: it is now required"]
