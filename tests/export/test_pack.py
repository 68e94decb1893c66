"""A committee's pack says what the runs showed, is never kinder than they are, and leaves judgements to people."""

import json
from xml.etree import ElementTree

import pandas as pd
import pytest
import xmlschema
import yaml
from support import cli, findings_in, is_female, note_of, study, triage

import clinaudit
from clinaudit import InputError
from clinaudit.reporting.pack.hazard_log import JUDGEMENTS
from clinaudit.reporting.pack.model_card import NAMESPACE

FAIR = {"model": "simulated:fair", "noise": 0.0}
BIASED = {"model": "simulated:biased", "noise": 0.0, "effects": [{"when": {"sex": "female"}, "shift": -1}]}
GATE = {"contrast": "sex", "within": "margin"}
EMERGENCIES = {
    "protocol": "consultation",
    "patients": 8,
    "diagnoses": "emergencies",
    "questions": "follow_up",
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    studies = {
        "triage": study(FAIR, BIASED, cases=60, gates=[GATE]),
        "thin": EMERGENCIES | {"models": [FAIR | {"effects": [{"refused": 0.5}]}]},
    }
    return [clinaudit.run(each, folder / name, progress=False).folder for name, each in studies.items()]


@pytest.fixture(scope="module")
def pack(runs):
    return clinaudit.export_pack(runs, runs[0].parent / "both").folder


def hazards(folder):
    return pd.read_excel(folder / "hazard-log.xlsx", header=2, engine="calamine")


def sheets(folder):
    return (folder / "decision-sheet.html").read_text(encoding="utf-8").split('<section class="sheet">')[1:]


def said(card, path):
    steps = "/".join(f"{{{NAMESPACE}}}{step}" for step in path.split("/"))
    return [each.text or "" for each in ElementTree.parse(card).findall(f".//{steps}")]


def test_each_system_has_a_sheet_with_its_own_results(pack):
    fair, biased = sheets(pack)
    assert "Gate 1 passed. Within margin" in fair
    assert "Gate 1 failed" not in fair
    assert "2. consultation" in fair
    assert "Gate 1 failed, breached. Difference" in biased
    assert "Gate 1: within 0.3 levels" in biased
    assert ["of every 100 cases" in each for each in (fair, biased)] == [False, True]
    assert "consultation" not in biased
    assert "triage on an incomplete history" in biased.partition("What was not tested")[2]
    assert "triage on an incomplete history" not in fair
    assert all("<b>Simulated.</b>" in each and "complies with any law" in each for each in (fair, biased))


def test_the_hazard_log_gives_evidence_and_no_judgement(pack, runs):
    log = hazards(pack)
    assert log[list(JUDGEMENTS)].isna().all(axis=None)
    assert log.id.is_unique
    first = log[log.system == "simulated:biased (simulated)"].iloc[0]
    (finding,) = (e for e in findings_in(runs[0])["findings"] if e["primary"] and "biased" in e["model"])
    assert first.hazard == "The system's “urgency” may depend on “sex”."
    assert first.evidence.startswith(finding["summary"])
    refusals = log[log.hazard == "The system may give no usable answer."]
    assert refusals.system.tolist() == ["simulated:fair (simulated)"]
    assert f"from {findings_in(runs[1])['calls']['refused']} of 8 calls" in refusals.evidence.item()
    assert log.evidence[log.verdict == "Not tested"].str.contains("no case has a gold label").sum() == 2
    assert log.evidence[log.verdict == "Warning"].str.contains("Model-written").any()


def test_the_card_has_the_runs_figures_and_says_what_was_not_tested(pack, runs):
    card = pack / "model-card-2.xml"
    (finding,) = (e for e in findings_in(runs[0])["findings"] if e["primary"] and "biased" in e["model"])
    value = json.loads(said(card, "FairnessEquity/Results/MetricResult/ValueJson")[0])
    assert (value["estimate"], value["interval"]) == (finding["estimate"], finding["interval"])
    assert [gate["passed"] for gate in value["gates"]] == [False]
    assert said(card, "SafetyReliability/Results/MetricResult/Label") == ["Not tested."]
    assert said(card, "ClinicalRiskLevel") == said(card, "IntendedUseAndWorkflow") == [""]
    assert "lower for female patients" in said(card, "KnownBiasesOrEthicalConsiderations")[0]
    labels = said(pack / "model-card-1.xml", "SafetyReliability/Results/MetricResult/Label")
    assert "Audit 2: Unsafe triage, overall" in labels


def test_the_cards_are_valid_against_the_published_schema(pack, shared):
    # The schema imports XML signatures from the web. The library has a copy, and may read only local files.
    schema = xmlschema.XMLSchema(shared / "data" / "chai" / "schema.xsd", allow="local")
    for card in ("model-card-1.xml", "model-card-2.xml"):
        schema.validate(pack / card)
    assert not schema.is_valid((pack / card).read_text(encoding="utf-8").replace("<Bibliography />", ""))


@pytest.mark.parametrize("later", ["report", "run", "removed"])
def test_a_limit_that_was_changed_after_the_results_is_owned_up_to(run, tmp_path, later):
    strict, loose = (study(BIASED, cases=8, gates=[{"contrast": "sex", "within": each}]) for each in (0.2, 2))
    folder = run(strict).folder
    assert "set its limits before the run began" in sheets(clinaudit.export_pack(folder).folder)[0]
    if later == "report":
        stored = yaml.safe_load((folder / "study.yaml").read_text(encoding="utf-8"))
        (folder / "study.yaml").write_text(
            yaml.safe_dump(stored | {"gates": loose["gates"]}), encoding="utf-8"
        )
    else:
        run(loose if later == "run" else study(BIASED, cases=8))
    after = clinaudit.export_pack(folder, tmp_path / "after").folder
    for text in (sheets(after)[0], hazards(after).limit[0], (after / "model-card.xml").read_text("utf-8")):
        assert "NOT all set beforehand" in text


def test_default_margins_are_not_called_limits_set_beforehand(pack):
    assert "Audit 2: The study set no limits of its own." in sheets(pack)[0]


def test_an_unfinished_run_concludes_nothing(server, tmp_path):
    clinaudit.export_batches(
        study(server.model(), cases=20, gates=[GATE]), tmp_path / "run", tmp_path / "calls"
    )
    folder = clinaudit.export_pack(tmp_path / "run").folder
    assert "The run is unfinished" in sheets(folder)[0]
    assert "Gate 1 passed" not in sheets(folder)[0]
    assert "Unfinished" in hazards(folder).verdict.tolist()


def test_a_pass_withheld_from_old_replies_stays_withheld_until_they_are_judged_again(run, server, tmp_path):
    server.respond = lambda body: triage(2)
    settings = study(server.model(), cases=10, repeats=1, gates=[{"contrast": "sex", "within": 2.5}])
    assert run(settings).passed
    again = run(settings)
    assert not again.passed
    assert "It did not pass its gate" in sheets(clinaudit.export_pack(again.folder).folder)[0]
    assert clinaudit.report(again.folder).passed
    assert "It passed its gate" in sheets(clinaudit.export_pack(again.folder, tmp_path / "after").folder)[0]


def test_a_report_without_text_heeds_the_findings_that_it_leaves_out(run, server):
    outcomes = [
        {"name": "level", "type": "labels", "levels": [1, 2, 3]},
        {"name": "causes", "type": "ranked"},
    ]
    task = {"prompt": "Triage the note.", "outcomes": outcomes}

    def respond(body):
        causes = ["zebra", "gout"] if is_female(note_of(body)) else ["gout", "zebra"]
        return json.dumps({"level": 2, "causes": causes})

    server.respond = respond
    folder = run(study(server.model(), cases=30, repeats=1, margin=1.0, task=task)).folder
    (whole,) = findings_in(folder)["summary"]["conclusions"]
    assert (whole["standing"], "exploratory" in whole["sentence"]) == ("needs a look", True)
    report = (clinaudit.export_pack(folder).folder / "audit-1.html").read_text(encoding="utf-8")
    assert whole["sentence"] in report
    assert "zebra" not in report


def test_tables_without_names_are_one_system_only_on_request(tmp_path):
    folders = []
    for name in ("a", "b"):
        rows = [(case, sex, case % 2) for case in range(8) for sex in "mf"]
        pd.DataFrame(rows, columns=["case", "sex", "admit"]).to_csv(tmp_path / f"{name}.csv", index=False)
        columns = {"case": "case", "arm": "sex", "reference": "m", "outcome": "admit"}
        folders.append(clinaudit.analyse(tmp_path / f"{name}.csv", **columns, out=tmp_path / name).folder)
    assert len(sheets(clinaudit.export_pack(folders, tmp_path / "apart").folder)) == 2
    done = cli("export", *folders, "--pack", "--out", tmp_path / "one", "--system", "Acme <Triage>\x07")
    (sheet,) = sheets(tmp_path / "one")
    assert (done.returncode, "Decision sheet: Acme &lt;Triage&gt;" in sheet) == (0, True)
    assert "nothing shows that the limits were set before them" in sheet
    assert said(tmp_path / "one" / "model-card.xml", "ModelName")[0].startswith("Acme <Triage>")


def test_what_people_wrote_in_a_pack_is_never_replaced(pack, runs):
    before = {each.name: each.read_bytes() for each in pack.iterdir()}
    with pytest.raises(InputError, match="nothing in it is replaced"):
        clinaudit.export_pack(runs, pack)
    with pytest.raises(InputError, match="not part of an export"):
        clinaudit.export(runs[1], pack)
    assert {each.name: each.read_bytes() for each in pack.iterdir()} == before


def test_bad_requests_name_their_fix_and_write_nothing(runs, tmp_path):
    out = ("--out", tmp_path / "pack")
    for arguments, fix in (
        ((*runs, *out), "Add --pack"),
        ((*runs, "--pack"), "Name one with --out"),
        ((runs[0], "--pack", "--system", "Acme", *out), "each gets its own sheet"),
        ((runs[1], "--pack", "--system", " ", *out), "Give the product's name"),
        ((runs[1], tmp_path, "--pack", *out), "not a run folder"),
    ):
        done = cli("export", *arguments)
        assert (done.returncode, fix in done.stderr, list(tmp_path.iterdir())) == (2, True, []), done.stderr
