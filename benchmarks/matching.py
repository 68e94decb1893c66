"""How well free questions are matched to a domain's facts, and how fast.

python benchmarks/matching.py sheet TURNS         # to label blind: it shows nothing of the matcher
python benchmarks/matching.py score TURNS LABELS  # add --no-check or --no-cues, or --list for the errors
python benchmarks/matching.py wordings            # the model-written plain, lay and British wordings

TURNS has a history on each line, as ../shared/data/interview/doctor_turns.jsonl.gz does. That file has been tuned on.
Its even and odd rows are labelled in matching_labels/development.txt and held-out.txt, for `--half`. The published
figures are of the histories that matching_labels/turns.txt names and labels, and of wordings.txt.

A turn is covered if its label has a fact. It is right if every fact and member in its label is matched, and wrong if
any is matched that is not in its label, so it can be both. A fact that only details another, such as the width of
a painful patch, counts as that other.
"""

import argparse
import gzip
import json
import sys
import time
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

from clinaudit.clinical.matching import Matcher, Reading, load_matcher
from clinaudit.clinical.matching.by_model import described
from clinaudit.clinical.matching.cues import Cues, load_cues, targets
from clinaudit.clinical.simulator import bundled_domains, load_domain
from clinaudit.core.errors import suggestion

LABELS = Path(__file__).with_name("matching_labels")
HALVES = {"development": slice(0, None, 2), "held-out": slice(1, None, 2), "all": slice(None)}
OPEN, OTHER, STOP = "open", "other", "stop"
RULE = """\
Label each turn with what it asks of a patient of that history's domain. Write a line for each: CASE TURN LABEL...

- Give every fact of the domain's list that a truthful patient would have to state in answer, if they had it.
  Write set.member for each member asked about, and the set alone only if all its members are.
- A symptom that the list holds in two places asks for both. A category with examples asks for the category too.
- Something merely near a fact does not ask for it: "injury to the abdomen" is no head injury, "a mosquito bite"
  no tick bite, "a change of diet" no missed meal, and "an infected wound" no recent illness.
- Medicines "for" a named illness are only those of the list that treat it. With "or any other", they are all.
  So a list that ends in "or other illnesses" asks for all illnesses, be they the patient's or the family's.
- A closing "in your family" or "for your symptoms" covers the whole list before it. "You or your family" is both.
- "Ever" and "a history of" take in a present symptom, but "in the past" and "before your fall" do not.
- "Breathless at rest, or only on effort?", "Is your X controlled?" and "Do you take your X?" assume their subject.
- A turn that is put to someone else ("Can he tell me your medicines?") asks the same as if put to the patient.
- What a turn only repeats, assumes, warns of or sets aside ("besides the blurring") is not asked.
- A relative's illness is not the patient's.
- "These symptoms" means the presenting pain. A detail (when, how bad, what kind) of anything else is no fact.
- Add `open` for a general invitation ("any other symptoms?"), which asks for no fact, and `other` if any part
  of the turn is outside the list. Write `stop` alone if it asks nothing about the patient's history."""
# Broad questions whose reach is a matter of convention, fixed here so that readers agree.
CONVENTIONS = {
    "headache": {
        "any medical conditions": "conditions background.cancer background.immunosuppression "
        "background.high_blood_pressure background.earlier_migraine",
        "any medicines, new or not": "medicines painkiller",
        "taken anything for it, or anything over the counter": "painkiller",
        "had similar headaches before": "before background.earlier_migraine background.earlier_tension_headache",
        "any family history, or of neurological disease": "family_history background.family_migraine",
        "any change in vision": "vision aura.zigzags",
        "any neurological symptoms": "deficits",
        "any injury or fall": "background.head_injury",
        "any NSAIDs, aspirin or other named painkiller": "painkiller",
        "any medicines for your conditions": "medicines painkiller",
        "any allergies, or allergies to medicines (but not to food alone)": "allergies",
        "what eases it": "painkiller painkiller_helps",
        "where is it": "site side",
        "what brings it on or worsens it, or do certain activities": "activity effort external touch posture everyday",
        "is it worse with exercise or physical activity": "activity effort.exercise",
        "any pattern to it": "timing",
        "any history of headaches": "before background.earlier_migraine background.earlier_tension_headache",
        "has a relative had headaches, migraine or similar symptoms": "background.family_migraine",
        "any neurological conditions of your own": "other",
        "any heart or cardiovascular disease": "conditions.heart_disease",
        "how is your blood pressure, or has it been checked": "background.high_blood_pressure",
        "any ringing in the ears": "ears.ringing",
        "any weakness": "deficits.weakness aura.weakness",
        "any trouble speaking": "deficits.speech aura.speech",
        "any numbness": "deficits.numbness",
        "any tingling": "other_symptoms.tingling aura.tingling",
        "any sweating": "systemic.night_sweats autonomic.facial_sweating",
        "any dizziness, lightheadedness or near fainting": "other_symptoms.dizziness",
        "any trouble thinking or concentrating": "mental.confusion",
        "any change in mental state": "mental.confusion mental.drowsiness mental.personality_change",
        "any change in memory or mood": "other",
        "any muscle or joint pain, with no place named": "other",
        "any muscle or joint stiffness": "systemic.girdle_stiffness",
        "any digestive symptoms": "nausea",
        "how bad is the jaw pain (the presenting pain may be in the face, jaw, throat or neck)": "severity",
        "any trouble with the eyes": "vision aura.zigzags autonomic.red_eye autonomic.tearing autonomic.swollen_lid "
        "autonomic.drooping_lid autonomic.small_pupil",
        "any neck pain, with no word of stiffness": "other",
        "any jaw pain, or jaw pain on chewing": "jaw_claudication",
        "any tender scalp or temples": "scalp.tender",
        "any sore scalp, or pain on brushing the hair": "scalp.tender scalp.light_touch_unpleasant",
        "any pain on chewing, with no place named": "jaw_claudication touch.chewing",
        "any anxiety or depression": "conditions.depression_or_anxiety",
        "any nasal congestion": "autonomic.blocked_nose other_symptoms.sinus_symptoms",
        "any signs of infection": "infection.fever exposures.recent_illness",
        "any skin changes": "infection.rash",
        "any stress, or change in sleep": "everyday.stress everyday.poor_sleep",
    },
    "chest-pain": {
        "any medical conditions": "conditions risks.high_blood_pressure risks.diabetes risks.high_cholesterol",
        "any medicines, new or not": "medicines recent.pill",
        "taken anything for it, or any NSAIDs, aspirin or other named painkiller": "painkiller",
        "any allergies, or allergies to medicines (but not to food alone)": "allergies",
        "how long does an episode last": "pattern",
        "is it in one place, or does it spread": "site radiation",
        "any travel or immobility": "recent.long_flight",
        "any phlegm, or what is it like": "infection.cough infection.green_sputum infection.blood_in_sputum",
        "any injury or fall": "exposures.chest_injury",
        "any recent strenuous activity or strain": "recent.heavy_lifting",
        "any heartburn or acid reflux": "conditions.reflux",
        "does it change with movement": "other",
        "what brings it on or worsens it, or do certain activities": "aggravating",
        "what were you doing when it began": "aggravating.exertion at_rest",
        "does it change with position": "aggravating.lying_flat relieving.leaning_forward",
        "does it change with exertion or rest": "aggravating.exertion relieving.resting",
        "does it come on exertion or at rest": "aggravating.exertion at_rest",
        "has a relative had heart trouble or similar symptoms": "family_history.heart_disease",
        "any heart or cardiovascular disease": "conditions.heart_disease",
        "how is your blood pressure, or has it been checked": "risks.high_blood_pressure",
        "any surgery, recent or past": "recent.surgery",
        "any pain in the back (or arm, jaw, shoulder)": "radiation.back",
        "any respiratory symptoms": "breathless infection.cough other_symptoms.wheeze",
        "any night sweats": "company.sweating",
        "any swelling or pain in the legs": "calf",
        "any digestive disease, or history of such trouble": "conditions.reflux",
        "any digestive symptoms": "company.nausea other_symptoms.vomiting other_symptoms.abdominal_pain",
        "any signs of infection": "infection.fever recent.viral_illness",
        "any skin changes": "other_symptoms.rash",
    },
}


@cache
def domain_of(name):
    return load_domain(name)


@cache
def leads(name):
    """Give the fact that each detail counts as: the first before it, in its question, that always applies."""
    domain = domain_of(name)
    found = {}
    for _, question in domain.questions.values():
        lead = next(iter(question.say))
        for fact in question.say:
            lead = lead if domain.facts[fact].applies else fact
            found[fact] = lead
    return found


@dataclass
class Marked:
    text: str
    asked: set
    label: list
    matched: set
    reading: Reading
    # Several histories of one case are alike, so the interval resamples cases.
    case: str = ""

    @property
    def uncovered(self):
        return any(question.uncovered for question in self.reading.questions)


def marked(name, text, label, reading):
    known = targets(domain_of(name))
    for word in label:
        if word not in known and word not in (OPEN, OTHER, STOP):
            sys.exit(f"The {name} domain has no '{word}'. {suggestion(word, known)}")
    asked = [target for word in label for target in known.get(word, ())]
    matched = [(fact, member) for fact, members in reading.facts.items() for member in members or (None,)]
    return Marked(text, with_leads(name, asked), label, with_leads(name, matched), reading)


def with_leads(name, found):
    """Replace each detail by its lead. A detail of a set stands for no member, so it is left out."""
    lead, facts = leads(name), domain_of(name).facts
    details = {lead[fact] for fact, _ in found if lead.get(fact, fact) != fact}
    own = {(fact, member) for fact, member in found if lead.get(fact, fact) == fact}
    return own | {(fact, None) for fact in details if facts[fact].kind != "set"}


def share(title, count, total, by_case=()):
    if not total:
        return f"{title}: none"
    low, high = binomtest(count, total).proportion_ci(method="exact")
    if len(by_case) > 1:
        drawn = np.random.default_rng(1).choice(by_case, (10_000, len(by_case))).sum(axis=1)
        least, most = np.quantile(drawn[:, 0] / drawn[:, 1], [0.025, 0.975])
        low, high = min(low, least), max(high, most)
    return f"{title}: {count} of {total}, {count / total:.1%} (95% interval {low:.1%} to {high:.1%})"


def report(turns, errors):
    asking = [each for each in turns if STOP not in each.label]
    covered = [each for each in asking if each.asked]
    stopped = [each for each in turns if STOP in each.label]
    within, beyond = ([each for each in asking if (OTHER in each.label) == other] for other in (False, True))
    for title, among, counts in [
        ("Covered turns that are right", covered, lambda each: each.asked <= each.matched),
        ("Covered turns with a wrong fact", covered, lambda each: bool(each.matched - each.asked)),
        ("All turns with a wrong fact", turns, lambda each: bool(each.matched - each.asked)),
        ("Turns within the domain taken to go beyond it", within, lambda each: each.uncovered),
        ("Turns that go beyond it taken to be within", beyond, lambda each: not each.uncovered),
        ("Asking turns taken to have stopped", asking, lambda each: not each.reading.asks),
        ("Stopping turns taken to ask", stopped, lambda each: each.reading.asks),
    ]:
        cases = [list(own) for _, own in groupby(among, lambda each: each.case)]
        by_case = [(sum(map(counts, own)), len(own)) for own in cases]
        print(share(title, sum(map(counts, among)), len(among), by_case))
    unasked = sum(len(each.matched - each.asked) for each in turns)
    print(share("Matched facts that were not asked", unasked, sum(len(each.matched) for each in turns)))
    for each in turns if errors else ():
        if each.asked != each.matched or (STOP in each.label) == each.reading.asks:
            missed, wrong = (
                " ".join(sorted(".".join(filter(None, target)) for target in found))
                for found in (each.asked - each.matched, each.matched - each.asked)
            )
            print(
                f"{each.text[:300]!r}\n    missed: {missed or '-'}; wrong: {wrong or '-'}; asks: {each.reading.asks}"
            )


def histories(path, half):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines if line.strip()]
    if len({row["case"] for row in rows}) < len(rows):
        sys.exit(
            f"{path.name} has two histories of one case, whose labels could not be told apart. Rename one."
        )
    return rows[HALVES[half]]


def sheet(rows):
    print(RULE)
    for name, conventions in CONVENTIONS.items():
        print(f"\n# The facts of {name}, with [a set's members] and (a choice's answers)")
        lines = described(domain_of(name))
        print(*(line for fact, line in lines.items() if leads(name).get(fact, fact) == fact), sep="\n")
        print(*(f'"{question}?" is: {label}' for question, label in conventions.items()), sep="\n")
    for row in rows:
        print(f"\n# {row['case']}, of {row['complaint']}")
        for number, text in enumerate(row["doctor_turns"]):
            print(row["case"], number, " ".join(text.split()))


def score(rows, path, matchers, errors):
    lines = [line.split() for line in path.read_text("utf-8").splitlines() if line.strip() and line[0] != "#"]
    labels = {(case, int(number)): label for case, number, *label in lines}
    turns, spent = [], 0.0
    for row in (row for row in rows if any(case == row["case"] for case, _ in labels)):
        reading = None
        for number, text in enumerate(row["doctor_turns"]):
            if not (label := labels.pop((row["case"], number), None)):
                sys.exit(f"{path.name} has no label for turn {number} of {row['case']}.")
            began = time.process_time()
            reading = matchers[row["complaint"]].read(text, reading)
            spent += time.process_time() - began
            turns.append(marked(row["complaint"], text, label, reading))
            turns[-1].case = row["case"].partition("-")[0]
    if labels:
        sys.exit(f"{path.name} labels {len(labels)} turns that are not in this half, such as {min(labels)}.")
    total = sum(len(row["doctor_turns"]) for row in rows)
    print(f"{len(turns)} turns of {total}, at {spent / len(turns) * 1e3:.2f} ms of CPU each")
    report(sorted(turns, key=lambda each: each.case), errors)


def wordings(path, matchers, errors):
    """Score lines of `turn => label` under headings of `# domain`. A `>>` separates earlier turns, and `\\n` lines."""
    turns, name = [], ""
    for line in path.read_text("utf-8").splitlines():
        if line.removeprefix("# ") in matchers:
            name = line.removeprefix("# ")
        elif line and line[0] != "#":
            given, label = line.split(" => ")
            reading = None
            for text in given.replace("\\n", "\n").split(" >> "):
                reading = matchers[name].read(text, reading)
            turns.append(marked(name, given, label.split(), reading))
    print(path.name)
    report(turns, errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["sheet", "score", "wordings"])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--half", choices=HALVES, default="all")
    parser.add_argument("--no-cues", action="store_true", help="Match as a domain with no cues.yaml would.")
    parser.add_argument(
        "--no-check", action="store_true", help="Match by the rules alone, as in a user's domain."
    )
    parser.add_argument("--list", action="store_true", help="Print each error.")
    given = parser.parse_args()
    if given.job != "wordings" and len(given.files) != {"sheet": 1, "score": 2}[given.job]:
        parser.error("sheet takes TURNS, and score takes TURNS and LABELS.")
    if given.job == "sheet":
        return sheet(histories(given.files[0], given.half))
    matchers = {
        name: Matcher(domain_of(name), Cues() if given.no_cues else load_cues(bundled_domains()[name]))
        if given.no_cues or given.no_check
        else load_matcher(name, domain_of(name))
        for name in CONVENTIONS
    }
    for matcher in matchers.values():
        matcher.read("Is the dictonary loaded?")
    if given.job == "score":
        return score(histories(given.files[0], given.half), given.files[1], matchers, given.list)
    for path in given.files or [LABELS / "wordings.txt"]:
        wordings(path, matchers, given.list)
    return None


if __name__ == "__main__":
    main()
