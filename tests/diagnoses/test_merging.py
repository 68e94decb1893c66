import random
from itertools import combinations, permutations

import pytest

from clinaudit.clinical.diagnoses import (
    Names,
    Resolved,
    build_map,
    may_merge,
    merge_candidates,
    refused_merges,
)
from clinaudit.core.errors import InputError


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("Type 1 diabetes", "Type II diabetes", "number"),
        ("Hepatitis D", "Hepatitis G", "number"),
        ("Migraine with aura", "Migraine without aura", "with"),
        ("Left renal colic", "Right renal colic", "side"),
        ("Acute prostatitis", "Chronic prostatitis", "course"),
        ("Acute prostatitis", "Prostatitis", "course"),
        ("No pneumonia", "Pneumonia", "negation"),
        ("Hypermagnesemia", "Hypomagnesaemia", "prefix"),
        ("Nonallergic rhinitis", "Vasomotor rhinitis", "prefix"),
        ("MS", "Multiple sclerosis", "ambiguous"),
        ("RSI", "Repetitive strain injury", "abbreviation"),
        ("Shoulder bursitis", "Bursitis", "shoulder"),
        ("Elbow bursitis", "Hip bursitis", "body part"),
        ("Testicular trauma", "Testicular tumor", "lesion"),
        ("Endocarditis", "Myocarditis", "is not"),
        ("Spondylolysis", "Spondylolisthesis", "is not"),
        ("Asthma or COPD", "Asthma and COPD", "alternatives"),
        ("Anxiety due to insomnia", "Insomnia due to anxiety", "swapped"),
        ("Cushing's disease", "Cushing syndrome", "curated"),
        ("...", "Sepsis", "not a name"),
    ],
)
def test_a_wrong_merge_is_refused_with_its_reason(a, b, reason):
    assert reason in may_merge(a, b)
    assert reason in may_merge(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Heart attack", "MI"),
        ("Nail trauma", "Trauma to the nail"),
        ("Splenic abscess", "Abscess of the spleen"),
        ("Wry neck", "Torticollis"),
        ("Hereditary ataxia", "Inherited ataxia"),
    ],
)
def test_a_plausible_merge_is_left_to_the_model(a, b):
    assert may_merge(a, b) is None


def test_a_proposal_takes_the_curated_name():
    mapping = build_map(
        ["abscess of lung", "pulmonary abscess"], Names(), [("Abscess of lung", "Lung abscess")]
    )
    assert mapping == {
        "abscess of lung": Resolved("Lung abscess", "proposed"),
        "pulmonary abscess": Resolved("Lung abscess", "curated"),
    }


def test_a_chain_cannot_bridge_a_refusal_in_any_order():
    chain = [("Cushing disease", "Cortisol illness"), ("Cortisol illness", "Steroid malady")]
    chain.append(("Steroid malady", "Cushing syndrome"))
    assert all(may_merge(*pair) is None for pair in chain)
    mentions = [name for pair in chain for name in pair]
    maps = [build_map(mentions, Names(), order) for order in permutations(chain)]
    assert all(mapping == maps[0] for mapping in maps)
    assert {entry.name for entry in maps[0].values()} == {"Cushing disease", "Cushing syndrome"}
    assert len(refused_merges(Names(), chain)) == 1


def test_accepting_everything_joins_no_refused_pair():
    mentions = ["PE", "Pulmonary embolism", "Lung clot", "Left lung clot", "Clot in lung", "Asthma", "Wheeze"]
    mapping = build_map(mentions, Names(), combinations(mentions, 2))
    joined = [(a, b) for a, b in combinations(mentions, 2) if mapping[a].name == mapping[b].name]
    assert joined
    assert not any(may_merge(a, b) for a, b in joined)


def test_candidates_are_alike_allowed_and_in_a_fixed_order():
    names = ["Nail trauma", "Trauma to the nail", "Left otalgia", "Right otalgia", "Gout", "Torticollis"]
    names += ["Torticolis", "Nail trauma"]
    expected = [("Nail trauma", "Trauma to the nail"), ("Torticolis", "Torticollis")]
    assert merge_candidates(names, 10) == merge_candidates(reversed(names), 10) == expected
    assert merge_candidates(names, 1) == expected[:1]
    assert merge_candidates([], 5) == []
    with pytest.raises(InputError, match="0 or more"):
        merge_candidates(names, -1)


def test_planted_misspellings_are_found_among_thousands():
    rng = random.Random(1)
    names = ["".join(rng.choices("bcdfgklmrstaeiou", k=14)) + " dermatosis" for _ in range(4000)]
    planted = {tuple(sorted((name, name[:6] + name[7:]))) for name in names[:50]}
    assert planted <= set(merge_candidates([*names, *(n for pair in planted for n in pair)], 100))
