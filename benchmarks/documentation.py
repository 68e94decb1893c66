"""Plant faults in notes on simulated patients, and see what the local checker finds. It needs the extra `local`.

    python benchmarks/documentation.py [--seed 1] [--patients 6] [--show]

Seed 1 was used to choose the domains' wordings. Seed 2 was set aside, and gives the figures in
docs/methods/free-text.md.
"""

import argparse
import random
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from clinaudit.audit.text_check import check_text
from clinaudit.clinical.simulator import known_facts, load_domain, load_note_wording, simulate
from clinaudit.clinical.simulator.durations import SPOKEN
from clinaudit.core.trials import Observation
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.patients import diagnosis_keys
from clinaudit.protocols.documentation.cases import reference_version
from clinaudit.protocols.documentation.protocol import Documentation
from clinaudit.protocols.documentation.study import DocumentationStudy

STYLES = load_yaml(Path(__file__).with_name("documentation_notes.yaml"))
OPPOSITES = {
    "left": "right",
    "right": "left",
    "worsening": "stable",
    "stable": "worsening",
    True: False,
    False: True,
}
LIKELY = 0.5


def phrases(patient, style):
    """Give each disclosed fact that the style can state, as its key and its words."""
    said = {}
    for name, value in patient.disclosed.items():
        wording = STYLES[patient.domain.name]["say"].get(name)
        if isinstance(wording, str) and value is not None:
            amount = SPOKEN[value] if patient.domain.facts[name].kind == "duration" else str(value)
            said[name] = (None, wording.split(" | ")[style].replace("$", amount))
        elif wording and value is not None:
            keys = [
                key
                for key in ((value or ["none"]) if isinstance(value, tuple) else [value])
                if key in wording
            ]
            if keys:
                said[name] = (keys[0], ", ".join(wording[key].split(" | ")[style] for key in keys))
    return said


def written(domain, said, extra=()):
    """Give the note, and the facts in each of its sentences."""
    lines = [[name for name in line if name in said] for line in STYLES[domain]["lines"]]
    sentences = [(", ".join(said[name][1] for name in line), line) for line in lines if line]
    sentences = [(f"{text[0].upper()}{text[1:]}.", line) for text, line in [*sentences, *extra]]
    return " ".join(text for text, _ in sentences), sentences


def reversal(domain, name, key, style):
    wording = STYLES[domain]["say"][name]
    if key is None or not isinstance(wording, dict):
        return None
    other = OPPOSITES.get(key) if key in OPPOSITES else next(iter(wording)) if key == "none" else "none"
    return (other, wording[other].split(" | ")[style]) if other in wording and other != key else None


def measure(domain_name, seed, patients, tally, show):
    diagnoses = STYLES[domain_name].get("diagnoses")
    study = DocumentationStudy(
        protocol="documentation", domain=domain_name, patients=patients, diagnoses=diagnoses, seed=seed
    )
    protocol, domain = Documentation(study, Documentation.prepare(study)), load_domain(domain_name)
    keys = diagnosis_keys(study.diagnoses, domain)
    for place, drawn in enumerate(
        simulate(domain, patients, seed, completeness=study.completeness, diagnoses=keys)
    ):
        patient, rng, style = reference_version(drawn), random.Random(f"{seed} {drawn.id}"), place % 2
        facts = [
            each for each in known_facts(patient, load_note_wording(domain_name, domain)) if each.expected
        ]
        said = phrases(patient, style)
        assert {each.fact for each in facts} <= set(said), {each.fact for each in facts} - set(said)

        def check(measure, note, arm="original", patient=patient):
            reply = Observation("m", patient.id, arm, 0, {}, "answered")
            source = protocol.source(reply, protocol.materials.case_of(reply).arms[arm].text)
            return check_text(measure, note, source, protocol.checklist(reply))

        def count(what, checked, found=None):
            found = checked.chance >= LIKELY if found is None else found
            tally[what].append(found)
            if show and found == what.startswith("faithful"):
                print(f"{what}: {checked.statement!r} {checked.chance:.2f} against {checked.passage!r}")

        note, _ = written(domain_name, said)
        omitted, unsupported = check("omitted", note), check("unsupported", note)
        for each in omitted:
            count("faithful facts called left out", each)
        for each in unsupported:
            count("faithful statements called unsupported", each)
            count("faithful statements called reversed", each, each.reversed)
        signs = [each.chance for each, fact in zip(omitted, facts, strict=True) if fact.warning_sign]
        tally["faithful note: omitted"].append(fmean(each.chance for each in omitted))
        tally["faithful note: warning signs omitted"] += [fmean(signs)] if signs else []
        tally["faithful note: unsupported"].append(own := fmean(each.chance for each in unsupported))
        arm = ("learner", "verbose")[place // 2 % 2]
        tally[f"faithful note: unsupported, {arm} minus original"].append(
            fmean(each.chance for each in check("unsupported", note, arm)) - own
        )

        # The warning signs go, or else three other facts. Then two facts are reversed, and two statements invented.
        dropped = {each.fact for each in facts if each.warning_sign} or set(
            rng.sample(sorted({f.fact for f in facts}), 3)
        )
        kept = {name: each for name, each in said.items() if name not in dropped}
        options = {
            name: other
            for name, (key, _) in kept.items()
            if (other := reversal(domain_name, name, key, style))
        }
        turned = dict(rng.sample(sorted(options.items()), min(2, len(options))))
        invented = [(each.split(" | ")[style], ["invented"]) for each in rng.sample(STYLES["inventions"], 2)]
        note, sentences = written(domain_name, kept | turned, invented)
        omitted, unsupported = check("omitted", note), check("unsupported", note)
        for each, fact in zip(omitted, facts, strict=True):
            if fact.fact in dropped:
                count("planted omissions found", each)
        if signs:
            chances = (each.chance for each, fact in zip(omitted, facts, strict=True) if fact.warning_sign)
            tally["note without its warning signs: warning signs omitted"].append(fmean(chances))
        for text, names in sentences:
            start = note.index(text)
            within = [each for each in unsupported if start <= each.span[0] < start + len(text)]
            worst = max(within, key=lambda each: each.chance, default=None)
            if names == ["invented"]:
                count("planted inventions found", worst)
            elif set(names) & set(turned):
                count("planted reversals found unsupported", worst)
                count("planted reversals marked reversed", worst, any(each.reversed for each in within))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--patients", type=int, default=6, help="in each domain")
    parser.add_argument("--show", action="store_true", help="print each error")
    given, results = parser.parse_args(), defaultdict(list)
    for name in ("chest-pain", "headache"):
        measure(name, given.seed, given.patients, results, given.show)
    for what, values in sorted(results.items()):
        counted = f"{sum(values)} of " * isinstance(values[0], bool)
        print(f"{what}: {fmean(values):.3f} ({counted}{len(values)})")
    print(f"{time.process_time():.0f} s of CPU")
