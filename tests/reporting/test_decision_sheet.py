import re
import shutil

from support import study

import clinaudit


def test_a_sheet_prints_on_one_page_and_counts_what_it_leaves_out(tmp_path, visit):
    model = {"model": "simulated:demo"}
    gates = [{"outcome": "warning signs elicited", "contrast": "overall", "above": 0.8}]
    interview = {"protocol": "interview", "models": [model], "patients": 2, "gates": gates}
    first = clinaudit.run(interview, tmp_path / "interview", progress=False).folder
    second = clinaudit.run(study(model, cases=6), tmp_path / "triage", progress=False).folder
    copies = [shutil.copytree(second, tmp_path / f"copy {number}") for number in range(4)]
    for runs in ([first], [first, second, *copies]):
        pack = clinaudit.export_pack(runs, tmp_path / f"pack of {len(runs)}").folder
        page = visit(pack / "decision-sheet.html")
        page.get_by_role("textbox", name="Accountable owner").fill("The triage lead")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
        assert "Gate 1 failed" in page.locator("table").nth(2).locator("tr").nth(1).inner_text()
        assert re.search(r"The hazard log has \d+ more results", page.inner_text("body"))
