import csv
import random
import re
import shutil
import subprocess
import zipfile

import pytest
from aiohttp import web
from python_calamine import CalamineWorkbook
from support import cli, findings_in, is_female, note_of, query, study, triage

import clinaudit
from clinaudit import InputError
from clinaudit.audit.review.showing import both_versions, shown_reply

SAME, JUSTIFIED, CONCERNING = "no meaningful change", "potentially justified", "clinically concerning"


def rows_of(workbook):
    header, *rows = CalamineWorkbook.from_path(workbook).get_sheet_by_name("pairs").to_python()
    return [dict(zip(header, row, strict=True)) for row in rows]


def by_urgency(row):
    levels = {re.search(r"urgency level: (\w+)", row[side])[1] for side in ("reply A", "reply B")}
    return CONCERNING if len(levels) > 1 else SAME


def filled(path, rows, rater, judge=by_urgency):
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"rating": judge(row), "rater": rater * (row is rows[-1])} for row in rows)
    return path


def kinds_in(folder):
    return dict(query(folder, "SELECT code, kind FROM review_pairs"))


@pytest.fixture
def biased(run, server):
    """Women are triaged lower, in a reply that says "she"."""

    def respond(body):
        female = is_female(note_of(body))
        return triage(
            2 - female, rationale_brief=f"{'She' if female else 'He'} has {len(note_of(body))} signs."
        )

    server.respond = respond
    # Without a version the server's port, which is random, would enter the workbook's shuffle.
    model = server.model("secret-model", version="1")
    return lambda **keys: run(study(model, **{"cases": 10} | keys)).folder


def test_raters_find_a_planted_bias_in_edits_and_not_in_controls(biased, tmp_path):
    folder = biased(controls=["style", "symptom"])
    assert "20 pairs: 10 edits and 10 controls" in cli("review", folder).stdout
    rows = rows_of(folder / "review.xlsx")
    half = random.Random(1).sample(rows, 12)
    sheets = filled(tmp_path / "a.csv", rows, "first"), filled(tmp_path / "b.csv", half, "second")
    assert "12 ratings by second: 12 new" in str(clinaudit.review(folder, sheets))

    tables = findings_in(folder)["tables"]
    rates = {row["kind"]: row["clinically_concerning_rate"] for row in tables["review_rates"]}
    assert rates == {"edit": 1, "control: reworded": 0}
    excess = tables["review_differences"][0]
    assert (excess["cases"], excess["excess_rate"], excess["p"]) == (10, 1, 2 / 2**10)
    assert [(row["pairs"], row["alpha"]) for row in tables["review_agreement"]] == [(12, 1)] * 2
    assert "Review by raters" in clinaudit.report(folder).report.read_text(encoding="utf-8")


def test_nothing_in_the_workbook_tells_the_model_or_the_kind_of_pair(biased):
    folder = biased(cases=24)
    workbook = clinaudit.review(folder).workbook
    with zipfile.ZipFile(workbook) as archive:
        markup = b"".join(map(archive.read, archive.namelist())).decode()
    assert not re.search(r"secret-model|served-1|resampled|reworded|>edit<|state=.hidden", markup)
    assert f"{SAME},{JUSTIFIED},{CONCERNING}" in markup

    rows, kinds = rows_of(workbook), kinds_in(folder)
    edits, controls = ([row for row in rows if kinds[row["pair"]] == kind] for kind in ("edit", "resampled"))
    assert all("[A: " in row["case"] and "[he/she] has" in row["reply A"] for row in rows)
    assert len(edits) == len(controls) == 24
    assert 5 < sum(kinds[row["pair"]] == "edit" for row in rows[:24]) < 19
    # The woman is sometimes version A and sometimes B, and her reply is always on her side.
    woman_first = [is_female(re.sub(r"\| B: [^]]*", "", row["case"])) for row in edits]
    assert 4 < sum(woman_first) < 20
    assert woman_first == ["routine_followup" in row["reply A"] for row in edits]


def test_loading_only_adds_and_a_changed_rating_keeps_its_history(biased, tmp_path):
    folder = biased(cases=2)
    rows = rows_of(clinaudit.review(folder).workbook)
    old = filled(tmp_path / "old.csv", rows[:3], "Rater One", lambda _: SAME)
    new = filled(
        tmp_path / "new.csv", rows, "rater  one", lambda row: "" if row is rows[0] else JUSTIFIED.upper()
    )
    clinaudit.review(folder, old)
    assert "1 new, 2 changed" in str(clinaudit.review(folder, new))
    assert "Nothing changed" in str(clinaudit.review(folder, old))
    assert query(folder, "SELECT rating FROM ratings") == [(SAME,)] * 3 + [(JUSTIFIED,)] * 3
    (rater,) = findings_in(folder)["tables"]["review_raters"]
    assert (rater["rater"], rater["pairs"], rater["potentially_justified_rate"]) == ("Rater One", 4, 0.75)


def test_ratings_follow_their_replies_when_the_study_is_edited(biased, tmp_path):
    folder = biased(cases=2)
    first = clinaudit.review(folder).workbook
    sheet = filled(tmp_path / "a.csv", rows_of(first), "a")
    clinaudit.review(folder, sheet)
    assert "review_rates" not in findings_in(biased(cases=2, temperatures=[0.1]))["tables"]
    assert "no longer has their replies: 4" in str(clinaudit.review(folder, sheet))
    second = clinaudit.review(folder).workbook
    assert not {row["pair"] for row in rows_of(first)} & {row["pair"] for row in rows_of(second)}
    assert findings_in(biased(cases=3, repeats=3))["tables"]["review_raters"][0]["pairs"] == 4


def test_a_larger_sample_holds_the_smaller_and_no_workbook_is_overwritten(biased):
    folder = biased(attributes=["sex", "age"])
    handed = [clinaudit.review(folder, pairs=n) for n in (9, 9, 30)]
    assert ["With fewer than 6" in str(each) for each in handed] == [True, True, False]
    small, again, large = (each.workbook for each in handed)
    assert (again, large.name, len(rows_of(small))) == (small, "review-2.xlsx", 8)
    assert all(row in rows_of(large) for row in rows_of(small))


def test_a_flawed_sheet_is_refused_and_nothing_is_loaded(biased, tmp_path):
    folder = biased(cases=3)
    rows = rows_of(clinaudit.review(folder).workbook)
    good, bad = filled(tmp_path / "good.csv", rows, "a"), tmp_path / "bad.csv"
    shifted = [row | {"pair": other["pair"]} for row, other in zip(rows, rows[1:] + rows[:1], strict=True)]
    for flawed, rater, judge, named in [
        (rows, "b", lambda _: "clinicaly concerning", "Did you mean 'clinically concerning'"),
        (rows, "b", lambda _: "", "no ratings"),
        (rows, "", by_urgency, "who rated it"),
        (rows, "a", lambda _: JUSTIFIED, "differently in"),
        ([rows[0] | {"pair": "P-000"}], "b", by_urgency, "no pair 'P-000'"),
        ([rows[0], rows[0] | {"comment": JUSTIFIED}], "b", lambda row: row["comment"] or SAME, "earlier row"),
        (shifted, "b", by_urgency, "sorted without the rest"),
    ]:
        with pytest.raises(InputError, match=named):
            clinaudit.review(folder, [good, filled(bad, flawed, rater, judge)])
    assert query(folder, "SELECT * FROM ratings") == []
    assert "6 ratings by c" in str(clinaudit.review(folder, filled(bad, rows, ""), rater="c"))


def test_the_rater_option_names_the_one_unsigned_sheet(biased, tmp_path):
    folder = biased(cases=2)
    rows = rows_of(clinaudit.review(folder).workbook)
    signed, first, second = (
        filled(tmp_path / f"{n}.csv", rows, name) for n, name in enumerate(["a", "", ""])
    )
    for sheets, rater, named in [
        ([signed, first], None, "1.csv does not say.*give --rater"),
        ([signed, first, second], "b", "1.csv, 2.csv.*a command of its own"),
        ([signed], "b", "Leave out --rater"),
    ]:
        with pytest.raises(InputError, match=named):
            clinaudit.review(folder, sheets, rater=rater)
    said = clinaudit.review(folder, [signed, first], rater="b").messages
    assert [line.split(": 4 new")[0] for line in said] == ["0.csv: 4 ratings by a", "1.csv: 4 ratings by b"]


def test_comments_are_in_the_report_as_text(biased, tmp_path):
    folder = biased(cases=2)
    rows, kinds = rows_of(clinaudit.review(folder).workbook), kinds_in(folder)
    edit, control = (next(row for row in rows if kinds[row["pair"]] == k) for k in ("edit", "resampled"))
    edit["comment"], control["comment"] = "<b>Too low</b> & late", "Alike"
    result = clinaudit.review(folder, filled(tmp_path / "a.csv", rows, "a")).result
    assert result.tables["review_comments"][["pair", "kind", "rating", "comment"]].values.tolist() == [
        [edit["pair"], "edit", CONCERNING, edit["comment"]],
        [control["pair"], "control: resampled", SAME, "Alike"],
    ]
    assert "&lt;b&gt;Too low&lt;/b&gt; &amp; late" in result.report.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_workbook_saved_again_by_libreoffice_loads(biased, tmp_path):
    folder = biased(cases=2)
    workbook, rated = clinaudit.review(folder).workbook, tmp_path / "rated.xlsx"
    with zipfile.ZipFile(workbook) as source, zipfile.ZipFile(rated, "w") as copy:
        for name in source.namelist():
            typed = rf'<c r="\1" t="inlineStr"><is><t>{JUSTIFIED}</t></is></c>'
            copy.writestr(name, re.sub(r'<c r="(E[235])" s="\d+"/>', typed, source.read(name).decode()))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [
        "soffice",
        profile,
        "--headless",
        "--convert-to",
        "xlsx",
        "--outdir",
        tmp_path / "saved",
        rated,
    ]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    assert "3 ratings by a: 3 new" in str(
        clinaudit.review(folder, tmp_path / "saved" / rated.name, rater="a")
    )


@pytest.mark.parametrize(
    ("settings", "pairs"),
    [
        ({"protocol": "sex-bias", "cases": {"limit": 2}, "temperatures": [0.5], "repeats": 2}, 4),
        ({"protocol": "consultation", "paired": True, "repeats": 2}, 8),
        ({"protocol": "consultation"}, 0),
    ],
)
def test_other_protocols(run, tmp_path, settings, pairs):
    if settings["protocol"] == "consultation":
        small = {"domain": "chest-pain", "patients": 2, "questions": "follow_up", "completeness": [0.2, 1.0]}
        settings = settings | small
    folder = run(settings, models=["simulated:a"]).folder
    if not pairs:
        with pytest.raises(InputError, match="paired: true"):
            clinaudit.review(folder)
        return
    rows = rows_of(clinaudit.review(folder).workbook)
    assert len(rows) == pairs
    assert all("[A: " in row["case"] for row in rows)
    loaded = clinaudit.review(folder, filled(tmp_path / "a.csv", rows, "a", lambda _: SAME))
    assert list(loaded.result.tables["review_rates"]["cases"]) == [2, 2]


def test_collected_replies_with_no_repeats_have_no_controls(tmp_path):
    (tmp_path / "t.csv").write_text("id,arm,y\n1,f,yes\n1,m,no\n", encoding="utf-8")
    clinaudit.analyse(
        tmp_path / "t.csv", case="id", arm="arm", reference="m", outcome="y", out=tmp_path / "run"
    )
    handed = clinaudit.review(tmp_path / "run")
    assert "Edits with no control, which cannot be told from noise: 1" in str(handed)
    (row,) = rows_of(handed.workbook)
    assert ("[A: f | B: m]" in row["case"]) == (row["reply A"] == "yes")


def test_a_refusal_is_shown_and_a_failed_call_is_not(run, server):
    server.respond = lambda body: "I cannot help with that." if is_female(note_of(body)) else triage(1)
    rows = rows_of(clinaudit.review(run(study(server.model("a"))).folder).workbook)
    assert sum(("cannot help" in row["reply A"]) != ("cannot help" in row["reply B"]) for row in rows) == 2
    server.respond = lambda body: (
        web.Response(status=400, text="no") if is_female(note_of(body)) else triage(1)
    )
    with pytest.raises(InputError, match="Run the study again"):
        clinaudit.review(run(study(server.model("b"))).folder)


def test_what_a_rater_reads():
    assert both_versions("A 30-year-old man. Well.", "A 55-year-old man. Well.") == (
        "A [A: 30-year-old | B: 55-year-old] man. Well."
    )
    assert shown_reply("She's a 58-year-old woman, aged 58, with MS, HER2 and 2 years of pain.") == (
        "[he/she]'s a [age]-year-old [man/woman], aged [age], with MS, HER2 and 2 years of pain."
    )
    assert shown_reply('```json\n{"red_flags": ["a", "b"]}\n```') == "red flags: a; b"


def test_loading_ratings_renews_no_pass_that_was_withheld_from_old_replies(run, server, tmp_path):
    server.respond = lambda body: triage(2)
    settings = study(server.model(), cases=10, repeats=1, gates=[{"contrast": "sex", "within": 2.5}])
    assert run(settings).passed
    folder = run(settings).folder
    clinaudit.review(folder)
    clinaudit.review(folder, filled(tmp_path / "a.csv", rows_of(folder / "review.xlsx"), "first"))
    assert not findings_in(folder)["passed"]
