import pytest

from clinaudit.core.errors import InputError
from clinaudit.files.yaml import dump_yaml, load_yaml


@pytest.fixture
def load(save):
    return lambda content: load_yaml(save(content, "study.yaml"))


@pytest.mark.parametrize("text", ["yes", "No", "on", "off", "007", "12:30", "2024-01-31", "1_000", "NA", "="])
def test_words_and_ids_stay_text(load, text):
    assert load(f"{text}: {text}") == {text: text}


def test_scalars(load):
    loaded = load("[1e-3, -2, 0, 0x1F, .5, -.inf, true, FALSE, ~, '1', !!str 1, !!float 1]")
    assert repr(loaded) == "[0.001, -2, 0, 31, 0.5, -inf, True, False, None, '1', '1', 1.0]"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(load, encoding):
    assert load("a: |\r\n  Café\r\n  38°C\r\n".encode(encoding)) == {"a": "Café\n38°C\n"}


def test_merges_yield_to_own_keys_and_aliases_are_copies(load):
    loaded = load("a: &a {x: 1, y: [2]}\nb:\n  x: 5\n  <<: *a\nc:\n  <<: *a\n  x: 6\n---\n")
    assert (loaded["b"], loaded["c"]) == ({"x": 5, "y": [2]}, {"x": 6, "y": [2]})
    assert loaded["a"]["y"] is not loaded["b"]["y"]


def test_escapes_in_prompts_are_not_taken_for_paths(load):
    assert load(r'["Q:\nwhy", "Read this:\nsee notes.csv"]') == ["Q:\nwhy", "Read this:\nsee notes.csv"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: 1\nb: 2\na: 3\n", "line 3: the key 'a' is already on line 1"),
        ("a:\n\tb: 1\n", "line 2: .*spaces, not tabs"),
        ("a: 1\nb: Note: cough\n", "line 2: .*contains a colon in quotes"),
        ("a: 1\nb:2\nc: 3\n", "line 2: .*space after the colon"),
        ('a: 1\nb: "C:\\Users\\me"\n', "line 2: .*single quotes"),
        ('a: "C:\\data"\n', "line 1: .*single quotes"),
        ('a: "data\\notes.csv"\n', "line 1: .*single quotes"),
        ('a: "C:\\new\\table"\n', "line 1: .*single quotes"),
        ('a: 1\nb: "open\nc: 2\n', "line 2: .*Close the quote"),
        ("a: [1, 2\nb: 3\n", "line 1: .*Close the bracket"),
        ("a: 'it's'\n", "line 1: .*apostrophe twice"),
        ("a: {note} follows\n", "line 1: .*whole text in quotes"),
        ("a: {{note}}\n", "line 1: .*Quote text"),
        ("a:\n\xa0\xa0b: 1\n", "line 2: a no-break space"),
        ("a: 1\nb: \x07\n", "line 2: .*U.0007"),
        ("a: 1\n---\na: 2\n", "line 2: a second document"),
        ("a: !!python/name:print\n", "line 1: the tag"),
        ("a: !!set {x}\n", "line 1: the tag"),
        ("a: &a [*a]\n", "line 1: .a has no finished"),
        ("<<: 1\n", "line 1: '<<' merges"),
    ],
)
def test_refusals(load, content, message):
    with pytest.raises(InputError, match=f"study.yaml, {message}"):
        load(content)


def multiplying(first, copies, levels):
    return f"k0: &k0 {first}\n" + "".join(
        f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * copies)}]\n" for n in range(levels)
    )


@pytest.mark.parametrize(
    "content",
    [
        multiplying("x", 9, 12),
        multiplying("x" * 100_000, 9, 4),
        multiplying("x", 1, 70),
        "[" * 200_000,
        "#" * 9_000_000,
    ],
    ids=["values", "text", "depth by alias", "depth", "size"],
)
def test_limits(load, content):
    with pytest.raises(InputError, match="over the limit"):
        load(content)


def test_dump_keeps_order_and_writes_blocks():
    dumped = dump_yaml({"z": "Rate: \n\té\n", "a": ["1e3", "no", 1e-9]})
    assert dumped == "z: |\n  Rate: \n  \té\na:\n  - '1e3'\n  - 'no'\n  - 1.0e-09\n"
