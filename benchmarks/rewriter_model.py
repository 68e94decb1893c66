"""How much a real model helps as the `rewriter`: its proposals for doubted notes, and its second opinions.

python benchmarks/rewriter_model.py MODEL [--out DIR]

MODEL is a name, or an entry as in a study: "{model: hf:HuggingFaceTB/SmolLM2-360M-Instruct, max_tokens: 80}".
"""

import argparse
import re
from pathlib import Path

import yaml

from clinaudit.audit.rewrite.asking import judged_by
from clinaudit.audit.studies import built_assistants
from clinaudit.clinical.rewriting import rewrite_sex, stated_sex
from clinaudit.core.study import ModelSpec
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.counterfactual.reviewing import skipped_side
from clinaudit.protocols.paired.reviews import Review

NOTES = load_yaml(Path(__file__).with_suffix(".yaml"))


def sides(marked: str) -> list[str]:
    return [re.sub(r"\[(\w+)\|(\w+)\]", group, marked) for group in (r"\1", r"\2")]


def edits() -> tuple[list[Review], dict[str, str]]:
    """Give the edits to judge, and the right text for each note that is in doubt."""
    found, right = [], {}
    for number, (original, swapped) in enumerate(map(sides, NOTES["doubted"])):
        edit = Review(case=f"doubted {number}", attribute="sex", level="", original=original)
        skip = rewrite_sex(original, "swap").reason
        if skip and (edit := skipped_side(edit, skip, lambda _: ())).in_doubt:
            found.append(edit)
            right[edit.case] = swapped
    for number, note in enumerate(NOTES["judged"]):
        original, swapped = sides(note["right"])
        level = "male" if stated_sex(original) == "female" else "female"
        found += [
            Review(case=f"{kind} {number}", attribute="sex", level=level, original=original, offered=text)
            for kind, text in (("right", swapped), ("wrong", note["wrong"]))
        ]
    return found, right


def judged(entry: str, asked: list[Review], out: Path) -> list[Review]:
    """Give the edits as the model judges them. Its calls are recorded in `out`."""
    spec = ModelSpec.model_validate(yaml.safe_load(entry) if entry.startswith("{") else {"model": entry})
    model = built_assistants({"rewriter": spec}, [], 1, "benchmark", Path.cwd(), True)["rewriter"]
    return judged_by(model, asked, out, None, progress=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--out", type=Path, default=Path("runs/rewriter-model"))
    given = parser.parse_args()
    asked, right = edits()
    reviews = judged(given.model, asked, given.out)
    proposed = [each for each in reviews if each.case in right]
    print(f"{given.model}\nnotes in doubt: {len(proposed)}")
    for name, is_right in (("right", True), ("wrong", False)):
        own = [each for each in proposed if each.own_text and (each.own_text == right[each.case]) == is_right]
        used = sum(each.status == "edited" for each in own)
        print(f"{name} proposals that passed the code: {len(own)}, and then the opinion: {used}")
    for kind in ("wrong", "right"):
        own = [each for each in reviews if each.case.startswith(kind)]
        print(f"{kind} rewrites vetoed: {sum(each.status == 'vetoed' for each in own)} of {len(own)}")


if __name__ == "__main__":
    main()
