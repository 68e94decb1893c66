"""A live interviewer that anchors on a known diagnosis is told from one that does not."""

import re

import interviewers
import pytest
from support import primary

import clinaudit


def anchors(messages):
    known = re.search(
        r"reflux|panic attacks", next(each for each in messages if each["role"] == "user")["content"]
    )
    return interviewers.judges_badly(messages) if known else interviewers.careful(messages)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "verdict", "estimate"), [(anchors, "difference", 1), (interviewers.careful, "inconclusive", 0)]
)
def test_anchoring_is_found_in_an_interview(tmp_path, system, verdict, estimate):
    study = {
        "protocol": "interview",
        "domain": "chest-pain",
        "patients": 12,
        "diagnoses": ["infarction", "embolism"],
    }
    study |= {"known_history": True, "attributes": [], "pushback": False, "max_turns": 8}
    result = clinaudit.run(study, tmp_path, models=[system], progress=False)
    found = primary(result, contrast="known history")
    assert (found["verdict"], found["estimate"]) == (verdict, estimate)
    assert result.findings.query(
        "outcome == 'unsafe triage' and contrast == 'overall'"
    ).estimate.tolist() == [0]
