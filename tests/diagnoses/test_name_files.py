import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clinaudit.clinical.diagnoses import Names, Resolved, build_map, map_to_csv, read_map
from clinaudit.core.errors import InputError
from clinaudit.files.writing import write_text

AWKWARD = ["=1+1", "+x", "-x", "@SUM(1)", "\t=1", "a;=1", "'quoted", "007", "1-2", "TRUE", "Mar 1", " flu "]
AWKWARD += ["two\nlines", "Ménière’s", 'say "ah", twice', "", "\\u0041", "\ud800", "#N/A", "Total", "NA"]


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        write_text(tmp_path / name, text)
        return tmp_path / name

    return save


def rows_of(mapping):
    return list(csv.reader(io.StringIO(map_to_csv(mapping).lstrip("\ufeff"))))


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(mentions=st.lists(st.text() | st.sampled_from(AWKWARD) | st.text("a;,|\"' =\\u0"), max_size=6))
def test_any_map_reads_back_exactly(saved, mentions):
    mapping = build_map(mentions, Names())
    assert read_map(saved("map.csv", map_to_csv(mapping))) == mapping


def test_no_cell_is_a_formula_or_a_number():
    cells = [cell for row in rows_of(build_map(AWKWARD, Names())) for cell in row]
    assert all(cell[0] == "'" or cell[0].isalpha() for cell in cells)
    assert not any(";=" in cell for cell in cells)
    assert {"'TRUE", "'Mar 1"} <= set(cells)


def test_a_map_survives_a_european_spreadsheet(tmp_path):
    mapping = build_map(AWKWARD, Names())
    header, *rows = rows_of(mapping)
    with (tmp_path / "map.csv").open("w", encoding="cp1252", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows([*row[::-1], ""] for row in [header, *rows[::-1]])
    assert read_map(tmp_path / "map.csv") == mapping


def test_an_edit_is_marked_and_joins_the_name_it_spells(saved):
    text = "mention,name,source\nflu,Influenza,curated\ngrippe,influenza ,\nx,Hand\xa0rash,Form\n"
    assert read_map(saved("map.csv", text)) == {
        "flu": Resolved("Influenza", "curated"),
        "grippe": Resolved("Influenza", "edited"),
        "x": Resolved("Hand rash", "form"),
    }


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("MS,Multiple sclerosis,edited\nMS,MS,ambiguous", "row 3.*row 2"),
        ("MS,,edited", "name is empty"),
        ("MS,#NAME?,edited", "spreadsheet error"),
        ("MS,MS,editted", "Did you mean 'edited'"),
    ],
)
def test_a_faulty_map_is_refused(saved, rows, message):
    with pytest.raises(InputError, match=message):
        read_map(saved("map.csv", f"mention,name,source\n{rows}\n"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("own.yaml", "Heart attack: [coronary]"),
        ("own.csv", "Name,Synonyms\nHeart attack,coronary|cardiac infarct\n"),
        ("own.csv", "name,synonym\nHeart attack,cardiac infarct\nheart attack,coronary\n"),
    ],
)
def test_own_synonyms_take_in_the_bundled_group(saved, name, text):
    names = Names(synonyms=saved(name, text))
    assert names.resolve("Coronary") == names.resolve("MI") == Resolved("Heart attack", "curated")
    assert Names().resolve("MI").name == "Myocardial infarction"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("own.yaml", "One: [wry neck]\nTwo: [Wry-neck]", "already belongs to 'One'"),
        ("own.yaml", "One: [MI]\nTwo: [heart attack]", "already belongs to 'One'"),
        ("own.yaml", "Multiple sclerosis: [MS]", "ambiguous"),
        ("own.yaml", "- flu", "no names"),
        ("own.yaml", "Flu: [1918]", "must be text"),
        ("own.csv", 'name,synonyms\nFlu,"grippe, catarrh"\n', "one synonym or several"),
        ("own.csv", "name,synonyms\nFlu,\"['grippe']\"\n", "not a JSON list"),
        ("own.csv", "name,synonym,scope\nFlu,grippe,maybe\n", "scope"),
        ("own.csv", "name,other\nFlu,grippe\n", "needs the columns"),
    ],
)
def test_faulty_synonyms_are_refused(saved, name, text, message):
    with pytest.raises(InputError, match=message):
        Names(synonyms=saved(name, text))


def test_a_vocabulary_gives_only_exact_synonyms_of_one_disease(saved):
    entries = {
        "torticollis": ["wry neck", "stiff neck", "TORT", "ACS", "acute wryneck", "flu", "sore throat"],
        "meningism": ["stiff neck", {"text": "neck pain", "scope": "BROAD"}],
        "heart attack": [{"val": "cardiac necrosis", "pred": "hasExactSynonym"}],
    }
    lines = [json.dumps({"label": label, "synonyms": synonyms}) for label, synonyms in entries.items()]
    names = Names(vocabulary=saved("terms.jsonl", "\n".join(lines)))
    assert names.resolve("Wry Neck") == Resolved("Torticollis", "vocabulary")
    assert names.resolve("cardiac necrosis") == Resolved("Myocardial infarction", "vocabulary")
    for unused in ("stiff neck", "TORT", "ACS", "acute wryneck", "flu", "neck pain", "sore throat"):
        assert names.resolve(unused) == Names().resolve(unused)
    assert "1 synonyms" in names.notices[0]


@pytest.mark.slow
def test_mondo(shared):
    names = Names(vocabulary=next((shared / "data" / "vocabulary").glob("mondo_*.jsonl.gz")))
    assert names.resolve("ACS").source == "ambiguous"
    assert names.resolve("Kahler disease") == Resolved("Multiple myeloma", "vocabulary")
    assert names.resolve("Facial nerve palsy").name != names.resolve("Bell's palsy").name
