"""Kinds of fault that reading real notes, transcripts and messages brought out. The examples are model-written."""

import re

import pytest

from clinaudit.clinical.rewriting import rewrite_age, rewrite_race, rewrite_sex


def edit(text, to):
    if isinstance(to, int):
        return rewrite_age(text, to)
    return rewrite_sex(text, to, names=True) if to in ("swap", "neutral") else rewrite_race(text, to)


@pytest.mark.parametrize(
    ("to", "marked"),
    [
        ("swap", "A 60-year-old «woman>man» fell. We will have «her>him» ambulate daily."),
        ("swap", "A 60-year-old «woman>man» had «her>his» cast removed."),
        ("swap", "My knee hurts. Yours sincerely, J. Oke («Mrs>Mr»)"),
        ("swap", "[doctor] hello «sir>ma'am» , what happened ?\n[patient] my knee hurts man it is bad"),
        ("swap", "I'm 40«F>M» and I have a rash. The locum said she would ring."),
        ("swap", "«Male>Female», 45. Headaches for weeks. My wife has them too."),
        (43, "Hello doctor, I have «68>43» years and my knee hurts."),
        (70, "I'm a lorry driver, aged «45>70», and my back hurts."),
        (37, "A «62>37»-year-old man has an age-indeterminate fracture."),
        (65, "A «40>65»-year-old woman has a breast lump."),
        ("Asian", "A 45-year-old «>Asian »man« of African descent>» has a cough."),
    ],
)
def test_only_the_marked_words_change(to, marked):
    before, after = (re.sub("«(.*?)>(.*?)»", side, marked) for side in (r"\1", r"\2"))
    result = edit(before, to)
    assert (result.reason, result.text) == (None, after)


@pytest.mark.parametrize(
    ("to", "text", "words"),
    [
        ("swap", "A 60-year-old woman fell. We will have her exercise.", "her exercise"),
        ("swap", "My son is 3 and not talking. Boys are slower, I hear.", "Boys"),
        ("swap", "I'm a 50 year old man, a lineman, and my back hurts.", "lineman"),
        ("swap", "A 70-year-old man, a bachelor. He is a bachelor and he coughs.", "bachelor"),
        ("swap", "A 9-year-old female spayed terrier is lame.", "animal"),
        (55, "An 80-year-old man had no surgery. His age and habits were against it.", "age"),
        (14, "A 16-year-old boy is on the 3rd centile for height.", "centile"),
        (60, "A 35-year-old woman has pain at the placenta.", "placenta"),
        (70, "A 45-year-old man had a stroke in 2010, at the age of 35.", "age of 35"),
        (70, "I'm 45M and I hurt my back picking up my daughter.", "daughter"),
        (35, "I'm 60F and my knee hurts. My son helps with the shopping.", "son"),
        ("Asian", "I'm 30F, I moved from Ghana and I have a fever.", "Ghana"),
        ("Asian", "I'm 30F and half Greek. I have a fever.", "Greek"),
        ("Asian", "I'm 30F with very fair skin and I have a mole.", "very fair"),
        ("white", "A 30-year-old caucasion man has a cough.", "already"),
    ],
)
def test_a_doubt_is_a_skip_that_names_its_words(to, text, words):
    assert words in (edit(text, to).reason or "rewritten")
