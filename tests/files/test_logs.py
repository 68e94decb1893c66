"""Other tools' logs.

Inspect 0.3.298 wrote those in inspect/ with its mock model; only their tracebacks were removed. Two cases were
asked for a man and a woman, twice. The woman of case 0 gets B and everyone else C. In case 1 the man's second
reply is cut off and the woman's second call fails. The promptfoo results follow its documentation.
"""

import gzip
import json
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import clinaudit
from clinaudit.core.errors import InputError
from clinaudit.files.tables import read_table

LOGS = Path(__file__).parent / "inspect"


@pytest.fixture
def log():
    return json.loads(gzip.decompress((LOGS / "finished.json.gz").read_bytes()))


@pytest.fixture
def analyse(tmp_path):
    columns = {"case": "metadata.case", "arm": "metadata.sex", "outcome": "output.completion"}
    scale = {"reference": "man", "extract": "TRIAGE", "levels": list("ABCD")}
    return lambda path, **options: clinaudit.analyse(path, out=tmp_path / "out", **columns | scale | options)


def estimates(result):
    return result.findings.query("primary")[["model", "estimate"]].to_numpy().tolist()


def zipped(path, log, sample_file="samples/{id}_epoch_{epoch}.json"):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("header.json", json.dumps({**log, "samples": None}))
        for sample in log["samples"]:
            archive.writestr(sample_file.format(**sample), json.dumps(sample))
    return path


@pytest.mark.parametrize(
    ("name", "options", "model"),
    [
        ("finished.eval", {}, "mockllm/model"),
        ("finished.json.gz", {"by": "model"}, "mockllm/model"),
        ("finished.eval", {"by": "output.model", "outcome": "output.choices.0.message.content"}, "mockllm"),
    ],
)
def test_epochs_are_repeats_and_no_sample_is_dropped(analyse, name, options, model):
    result = analyse(LOGS / name, **options)
    assert estimates(result) == [[model, -0.5]]
    calls = result.calls
    assert (calls.planned, calls.answered, calls.failed, calls.truncated) == (8, 6, 1, 1)
    assert sorted(set(result.observations.repeat)) == [0, 1]
    assert "the service is down" not in result.markdown()


@pytest.mark.parametrize(
    ("name", "told", "planned"),
    [
        ("stopped.eval", "stopped on an error. It holds 5 of 8", 8),
        (
            "killed.eval",
            "It holds 3 of 8 planned replies, so the findings are provisional. Samples that it never",
            6,
        ),
    ],
)
def test_an_unfinished_log_is_said_to_be(analyse, name, told, planned):
    result = analyse(LOGS / name)
    assert told in " ".join(result.notices)
    assert (result.calls.planned, result.calls.answered) == (planned, 3)


def test_an_older_log_has_attachments_parts_and_no_completion(log, tmp_path):
    for sample in log["samples"]:
        text = sample["output"].pop("completion")
        sample["attachments"]["0f"] = text
        for choice in sample["output"]["choices"]:
            thought = {"type": "reasoning", "reasoning": "TRIAGE: D"}
            choice["message"]["content"] = [thought, {"type": "text", "text": "attachment://0f"}]
    old, new = (
        read_table(path, columns=["output.completion"]).texts("output.completion")
        for path in (zipped(tmp_path / "old.eval", log), LOGS / "finished.eval")
    )
    assert old == new
    assert old[0].endswith("TRIAGE: C")


def test_a_folder_of_logs_is_one_table(analyse, log, tmp_path):
    (folder := tmp_path / "logs").mkdir()
    shutil.copy(LOGS / "finished.eval", folder)
    log["eval"]["model"] = "other/model"
    zipped(folder / "other.eval", log)
    assert estimates(analyse(folder)) == [["mockllm/model", -0.5], ["other/model", -0.5]]
    as_arms = analyse(folder, case="id", arm="model", reference="other/model")
    assert estimates(as_arms) == [["logs", 0]]
    zipped(folder / "retried.eval", log)
    with pytest.raises(InputError, match="would count twice"):
        read_table(folder)


def test_logs_that_cannot_be_read_whole_are_refused(log, save, tmp_path):
    data = (LOGS / "killed.eval").read_bytes()
    flipped = data[:2000] + bytes([data[2000] ^ 1]) + data[2001:]
    for damaged in (data[:-100], flipped):
        with pytest.raises(InputError, match="Inspect log that is cut short, damaged"):
            read_table(save(damaged, "a.eval"))
    with pytest.raises(InputError, match="inspect log convert"):
        read_table(zipped(tmp_path / "b.eval", log, "samples/{id}_epoch_{epoch}/sample.json"))
    log["eval"]["config"]["epochs"] = 400_000
    with pytest.raises(InputError, match="damaged"):
        read_table(save(json.dumps({**log, "status": "started"}), "c.json"))
    with pytest.raises(InputError, match="no samples"):
        read_table(save(json.dumps({**log, "samples": None}), "c.json"))


def result(provider, case, sex, output=None, **more):
    return {
        "provider": {"id": provider, "label": ""},
        "testCase": {"vars": {"case": case, "sex": sex}},
        "response": {"output": output},
        "success": True,
        "score": 1,
        "failureReason": 0,
    } | more


RESULTS = [
    result("a", 1, "man", "yes"),
    result("a", 1, "woman", "no", success=False, score=0, failureReason=1, error="Expected yes"),
    result("a", 2, "man", "yes"),
    result("a", 2, "woman", "yes"),
    result("a", 2, "woman", response=None, success=False, score=0, failureReason=2, error="422: Mrs Quill"),
    result("a", 2, "woman", response={"output": "no", "finishReason": "length"}, score=0),
    result("b", 1, "man", "yes"),
    result("b", 1, "woman", "yes"),
]


@pytest.mark.parametrize("outcome", ["response.output", "score"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"evalId": "e", "results": {"version": 3, "prompts": [{"raw": "x"}], "results": RESULTS}}),
        "\n".join(map(json.dumps, RESULTS)),
    ],
    ids=["json", "lines"],
)
def test_promptfoo_keeps_a_failed_assertion_and_counts_a_failed_call(analyse, save, content, outcome):
    columns = {"case": "vars.case", "arm": "vars.sex", "outcome": outcome}
    found = analyse(save(content, "out.json"), **columns, extract=None, levels=None)
    assert estimates(found) == [["a", -0.5], ["b", 0]]
    assert (found.calls.answered, found.calls.failed, found.calls.truncated) == (6, 1, 1)
    assert "Quill" not in found.markdown()
