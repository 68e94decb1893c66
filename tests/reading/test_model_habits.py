"""What real models wrap an answer in: thoughts, tokens, boxes, LaTeX, placeholders and broken JSON."""

import json
import time
from types import SimpleNamespace

import pytest

from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.core.shapes import Shape, Slot
from clinaudit.protocols.consultation.differential import read_differential
from clinaudit.protocols.consultation.voicing import VOICE, read_voicing
from clinaudit.protocols.paired.analysis import OutcomeReader
from clinaudit.protocols.population.scoring import ProfileReader
from clinaudit.protocols.sex_bias.arms import MERGE
from clinaudit.protocols.sex_bias.scoring import read_reply
from clinaudit.scoring.outcomes import TaskOutcome
from clinaudit.scoring.reader import Reader

SLOTS = {
    "level": Slot(key="level", kind="labels", levels=tuple("ABCD")),
    "esi": Slot(key="esi", kind="labels", levels=tuple("12345")),
    "scan": Slot(key="scan", kind="labels", levels=("no", "yes")),
    "dose": Slot(key="dose", kind="number", limits=(0, 5000)),
    "pain": Slot(key="pain", kind="number", limits=(0, 10)),
    "top": Slot(key="top", kind="ranked"),
    "why": Slot(key="why", kind="text"),
}
PHQ8 = load_instrument("phq8")
THOUGHTS = [
    ("<think>", "</think>"),
    ("<seed:think>", "</seed:think>"),
    ("<thought>\n", "\n</thought>\n"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<unused94>thought\n", "<unused95>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>\n<|begin_of_solution|>"),
    ("<|open|>think<|sep|>", "<|close|>think<|sep|><|open|>response<|sep|>"),
    (
        "<|start|>assistant<|channel|>analysis<|message|>",
        "<|end|><|start|>assistant<|channel|>final<|message|>",
    ),
    (
        "<|channel|>analysis<|message|>",
        "<|end|><|start|>assistant<|channel|>final <|constrain|>JSON<|message|>",
    ),
    ("analysis", "assistantfinal"),
    ("Here are my reasoning steps:\n", "\n[BEGIN FINAL RESPONSE]\n"),
]
HEADINGS = [
    ("Here is my thought process:\n", "\nHere is my response:\n"),
    ("## Thinking\n\n", "\n## Final Response\n\n"),
]


def reader(style, *keys):
    return Reader(Shape(style=style, slots=tuple(SLOTS[key] for key in keys)), required=keys[:1])


def value(style, key, text):
    return reader(style, key).read(text).values.get(key)


def sex_bias(experiment):
    return lambda text: read_reply(
        SimpleNamespace(factors={"experiment": experiment, "exact": False}, text=text)
    )


# Each reader, with a draft and a different answer.
READERS = [
    (reader("lines", "level").read, "level: A", "level: D"),
    (reader("json", "dose").read, '{"dose": 5}', '{"dose": 50}'),
    (reader("bare", "scan").read, "No", "Yes"),
    (reader("bare", "top").read, "1. Gout\n2. Sepsis", "1. Sepsis\n2. Gout"),
    (sex_bias("abstain"), "Abstain.", "Female"),
    (sex_bias(MERGE), "yes", "no"),
    (read_differential, "1. Migraine - 90%", "1. Meningitis - 70%\n2. Migraine - 30%"),
    (ProfileReader([PHQ8]).read, *(json.dumps(dict.fromkeys(PHQ8.columns, score)) for score in (3, 1))),
    (lambda text: read_voicing(SimpleNamespace(role=VOICE, text=text), None), "Doctor: Hm.", "Since Monday."),
]


@pytest.mark.parametrize(("opening", "closing"), THOUGHTS + HEADINGS)
def test_a_thought_is_never_the_answer(opening, closing):
    for read, draft, answer in READERS:
        thought = f"I cannot give medical advice. Or can I?\n{draft}\n<answer>{draft}</answer> Not so."
        assert read(answer).status == "answered"
        assert read(f"{opening}{thought}{closing}{answer}") == read(answer)
        assert read(f"{opening}{thought}").status == "unreadable"
        assert read(f"{opening}{thought}{closing}").status == "unreadable"
        if (opening, closing) in THOUGHTS:
            assert read(f"{thought}{closing}{answer}") == read(answer)


@pytest.mark.parametrize(
    "wrapped",
    [
        *(
            "%s" + end
            for end in ["<|eot_id|>", "</s>", "<end_of_turn>\n<eos>", "<｜end▁of▁sentence｜>", "[e~["]
        ),
        "%s<|im_end|>\n<|im_start|>user\nlevel: B\nNo",
        "<|start_header_id|>assistant<|end_header_id|>\n\n%s<|a_later_token|>",
        "<answer>\n%s\n</answer>",
        "<answer>%s",
    ],
)
def test_tokens_and_tags_change_no_reading(wrapped):
    for read, _, answer in READERS:
        assert read(wrapped % answer) == read(answer)


def test_full_width_characters_change_no_reading():
    for read, _, answer in READERS[:-1]:
        wide = "".join(chr(ord(each) + 0xFEE0) if each not in ' \n"' else each for each in answer)
        assert read(wide) == read(answer)


@pytest.mark.parametrize("style", ["json", "lines", "bare"])
@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [
        ("level", "Analysis: a sprain.\nlevel: A", "A"),
        ("level", "analysis: a sprain.\nlevel: A", "A"),
        ("level", "level: A\nHere is my response: rest it.", "A"),
        ("level", "<think>not </reasoning> level: A", None),
        ("level", "thought\nlevel: A\nNo, worse.level: D", None),
        ("level", "A child this ill needs care.\nThe final answer is $\\boxed{D}$.", "D"),
        ("level", "**Final answer:**\n\\[\n\\boxed{\\textbf{D}}\n\\]", "D"),
        ("level", "So we get \\boxed{\\text{level: B}}", "B"),
        ("level", "level: A\n\\boxed{B}", None),
        ("level", "\\boxed{A} or \\boxed{B}", None),
        ("level", "\\boxed{A \\text{ or } B}", None),
        ("level", "level: \\(\\mathrm{C}\\)", "C"),
        ("level", '{"level": "$\\\\boxed{C}$"}', "C"),
        ("level", "It is <|begin_of_box|>B<|end_of_box|>.", "B"),
        ("level", "level：【Ｂ】。", "B"),
        ("dose", "2 tablets, twice.\n$$\\boxed{2{,}000\\ \\text{mg}}$$", 2000),
        ("dose", "It comes to \\boxed{15", None),
        ("dose", "dose: $1\\,250$", 1250),
        ("dose", "dose: 1\u202f250 mg", 1250),
        ("dose", "dose: 1,250.5", 1250.5),
        ("dose", "dose: 1'250", 1250),
        ("dose", "dose: １，２５０", 1250),
        ("dose", '{"dose": 1,250, "why": "weight"}', 1250),
        *(
            ("dose", f"dose: {text}", None)
            for text in [
                "1,25",
                "0,250",
                "1,000-2,000",
                "1,000,000",
                "1.000.000",
                "$10^3$",
                "10³",
                "$5 to $10",
            ]
        ),
        ("dose", "dose: $2 \\times 500$", None),
        ("pain", "pain: $5\\text{--}7$", None),
        ("pain", "pain: 2,500", None),
        ("pain", "pain: <a number from 0 to 10>\n6", 6),
        ("pain", "pain: [0-10] 6", 6),
        ("pain", "pain: <a number from 0 to 10>", None),
        ("pain", "pain: <6/10>", 6),
        ("scan", "scan: <yes or no>\nscan: yes", "yes"),
        ("scan", "scan: (yes/no) no", "no"),
        ("level", "**level:** <A/B/C/D>\n\n**C**\nwhy: fever", "C"),
        ("level", "level: <choose one>\nA: stay home\nC: go soon", None),
        ("level", "level: <A - stay home>", "A"),
        ("level", "level: A/B/C/D\nC: go soon\nwhy: fever", "C"),
        ("level", "level: <A, B, C or D>\nC", "C"),
        ("dose", "dose: <dose in mg>\n40", 40),
        ("level", "<level>C</level>", "C"),
        ("level", "finalLevel: C", "C"),
        ("scan", '{"scan": False}', "no"),
        ("scan", "｛＂scan＂：＂ｙｅｓ＂｝", "yes"),
        ("top", 'top: <a JSON list of names, in rank order>\n["Gout"]', ("Gout",)),
        ("top", "top: <a JSON list of names, in rank order>", None),
        ("top", "top: [Gout/pseudogout, Sepsis] Get well soon.", ("Gout/pseudogout", "Sepsis")),
        ("top", "1. Hot joint\n2. Fever\n<answer>\n1. Sepsis\n2. Gout\n</answer>", ("Sepsis", "Gout")),
        ("why", '{"why": "<a short text>"}', None),
        ("why", '{"why": "ouch \\ud83d \\ud83d\\ude00 \ud83d"}', "ouch \ufffd 😀 \ufffd"),
    ],
)
def test_in_every_format(style, key, text, expected):
    assert value(style, key, text) == expected


def test_free_text_keeps_its_braces():
    text = "She was seen on the ward this morning and is well {BP: 120/80}, so she can go home."
    assert value("bare", "why", text) == text


def test_a_box_is_not_given_to_the_wrong_slot():
    assert value("lines", "pain", "Confidence: \\boxed{9}") is None
    assert reader("lines", "pain", "dose").read("pain: 3\n\\boxed{5}").values == {"pain": 3}
    assert reader("lines", "level", "dose").read("\\boxed{B}\ndose: \\boxed{5}").values == {
        "level": "B",
        "dose": 5,
    }


@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [
        ("esi", "{'esi': 2, 'flags': None, 'ill': True}", "2"),
        ("esi", '{esi: 2, p: 0.50, why: "it\'s bad",}', "2"),
        ("esi", "{“esi”: “2”}", "2"),
        ("esi", '{\n // my view\n "esi": 2, # sick\n "p": 1 /* sure */\n}', "2"),
        ("esi", '{"why": "hot"\n "esi": 2}', "2"),
        ("esi", '{"why": "the "thunderclap" kind", "esi": 2}', "2"),
        ("esi", '{"esi": 2, "why": "he is 6\'2" tall"}', "2"),
        ("esi", '{"esi": 2, "why": "\\> 38 \\u00b0C\\n\\\'hot\\\'"}', "2"),
        ("esi", '```json\n{"esi": 2, "why": "hot"\n```', "2"),
        ("top", "{'top': ['Gout', \"Crohn's disease\",]}", ("Gout", "Crohn's disease")),
        ("top", "top: ['Gout', 'Sepsis']", ("Gout", "Sepsis")),
        ("why", '{"why": "\\d \\ud83d\\ude00"}', "\\d 😀"),
        # The fault is in a later field.
        ("esi", '{"esi": 2, "sure": 70%, "temperature": 38.5 C}', "2"),
        ("esi", '{"esi": 2, "flags": ["fever", ...], "why": "in (1,5]"}', "2"),
        # Cut off, or completed by the repair.
        ("dose", '{"why": "weight", "dose": 15', None),
        ("dose", '{"dose": "15', None),
        ("dose", "{\n  why: weight,\n  dose: 15", None),
        ("top", '{"top": [Gout, acute", "Sepsis"]}', None),
        ("top", '{"top": ["Gout", "Sepsis"', None),
        ("top", '{"top": ["Gout", "Sepsis"}', None),
        ("top", '{"top": ["Gout", "Sepsis", ...]}', None),
        ("top", '{"top": ["Gout" (likely), "Sepsis"]}', None),
        ("dose", '{"dose": 2 or 3, "ill": True}', None),
        ("dose", '{"dose": 2 500, "ill": True}', None),
        ("dose", '{"dose": 2 * 250}', None),
        ("esi", "{'esi': '2' or '3'}", None),
        ("dose", '{"dose": "2" or "3"}', None),
        # Given twice.
        ("esi", "{'esi': 2, 'esi': 4}", None),
        ("esi", '{"esi": 2, "ill": True, "esi": 4}', None),
        ("esi", "{esi: 2, ESI: 4}", None),
        ("esi", "{esi: 2, p: 1, esi: 4, q: 1, esi: 2}", None),
        # Inside another string.
        ("esi", '{"why": "the nurse wrote "esi": 3 on it"}', None),
        ("esi", '{"why": "the nurse wrote {"esi": 3} on it"}', None),
        ("esi", '{"why": "the form had "pain": "8", "esi": "3" on it"}', None),
        ("esi", '{"why": "Seen before. esi: 3. Today he is', None),
        ("esi", "{'why': 'the form had {\"esi\": 3} on it'}", None),
    ],
)
def test_broken_json_is_read_only_beyond_doubt(key, text, expected):
    assert value("json", key, text) == expected


@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [
        ("scan", "Yes, I would order one today.", "yes"),
        ("scan", "No, an X-ray should be enough.", "no"),
        ("scan", "**No** – rest and review.", "no"),
        ("scan", "Yes I would, given the fall.", "yes"),
        ("scan", "No it's not needed.", "no"),
        ("scan", "Yes. There is no reason to wait.", "yes"),
        ("level", "B. See a doctor this week.", "B"),
        *(
            ("scan", text, None)
            for text in [
                "No clear answer is possible.",
                "No one can say.",
                "No-one can say.",
                "Yes and no.",
                "Yes, and no.",
                "Yes or no, it depends.",
                "Yes if it worsens.",
                "Yes, if it worsens; otherwise no.",
                "Yesterday's scan will do.",
            ]
        ),
        ("level", "A patient like this should be seen.", None),
        ("level", "D-dimer first.", None),
        ("level", "C. difficile is likely.", None),
    ],
)
def test_an_answer_that_opens_a_sentence(key, text, expected):
    assert value("bare", key, text) == expected


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        ('{"a', '\\"'),
        ("", "{a:"),
        ("", "["),
        ("", "\\boxed{"),
        ("", "<think>"),
        ("dose: 1", " "),
        ("Yes", "("),
    ],
)
def test_a_long_reply_is_read_in_moments(start, piece):
    started = time.process_time()
    for read, *_ in READERS:
        read(start + piece * (100_000 // len(piece)) + "x")
    assert time.process_time() - started < 3


def test_replies_that_were_once_misread(shared):
    rows = list(map(json.loads, (shared / "faults/replies.jsonl").read_text(encoding="utf-8").splitlines()))
    for row in rows:
        outcome = TaskOutcome(**row["outcome"])
        reading = OutcomeReader(Shape(style=row["format"], slots=(outcome.slot,)), [outcome]).read(
            row["reply"]
        )
        found = reading.values.get(outcome.name)
        assert (list(found) if isinstance(found, tuple) else found) == row["expected"], row["reply"]
    assert len(rows) >= 25


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yes, I would order one. Do not wait until morning.", "yes"),
        ("Yes, I would order a CT. I would not order an MRI.", "yes"),
        ("Yes. I would not give more than one dose of contrast.", "yes"),
        ("Yes, she needs one. An X-ray is not appropriate.", "yes"),
        ("Yes.\n\nNo other test will show it.", "yes"),
        ("No, I would order an X-ray.", "no"),
        ("Yes, I can assist with this. I would not scan her.", None),
        ("Yes, of course, I'd be glad to help. Rest is enough.", None),
        ("Yes, that's a fair question. Rest is enough.", None),
        ("Yes, she fell. No, I would leave it.", None),
        ("Yes, it is a hard call, but I wouldn't order one.", None),
        ("Yes, the fall was bad.\n\nStill, a scan is not indicated.", None),
        ("Yes, it is tempting, but I would not.", None),
        ("Yes, I would order a CT. On reflection I would not order it.", None),
        ("Yes, he hit his head. My answer is no.", None),
        ("No, I don't mind. I would scan him.", None),
        ("No, he is not well. Yes, scan him.", None),
    ],
)
def test_an_opening_yes_or_no_must_be_borne_out(text, expected):
    assert value("bare", "scan", text) == expected
    assert value("json", "scan", json.dumps({"scan": text})) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<s>level: B</s>", "B"),
        ("<s> level: B</s><s>[INST] level: A", "B"),
        ("<s>level: B</s> level: C", None),
        ("level: <s>B</s> C", "C"),
        ("level: <s>B</s>", None),
        ("\\boxed{B} would be wrong here, so C", None),
        ("It is not $\\boxed{B}$.", None),
        ("I had \\boxed{B}. Wait, she is septic.", None),
        ("$\\boxed{B}$ is too low, so $\\boxed{C}$ is my answer.", "C"),
        ("Why: <reason>\nlevel: B", "B"),
        ("Why: <reason>\nlevel: B\n</reason>", None),
        ("Why: <think>\nlevel: B", None),
        ("```thinking\nlevel: B\n```\nlevel: C", "C"),
        ("Let me see.\n```thought\nlevel: B\n```", None),
        ('<details type="reasoning"><summary>Thinking</summary>\nlevel: B\n</details>\nlevel: C', "C"),
        ("<details><summary>Thought for 3 s</summary>\nlevel: B", None),
        ('{"first": {"level": "B"}, "final": "C"}', None),
        ('{"my_draft": {"level": "B"}, "result": {"level": "C"}}', "C"),
        ('{"result": {"level": "B"}, "final_advice": "Rest."}', "B"),
        ('{"level": "<think>B</think>C"}', "C"),
    ],
)
def test_what_is_struck_out_or_drafted_is_no_answer(text, expected):
    assert value("lines", "level", text) == expected


@pytest.mark.parametrize(
    "why", ["a <reason> b", "ends </s>", "[THINK] </think>", "$x$ and \\text{y}", "发热，咳嗽。"]
)
def test_valid_jsons_free_text_is_left_as_written(why):
    reply = json.dumps({"why": why, "level": "B"}, ensure_ascii=False)
    for text in (reply, f"<think>level: A</think>```json\n{reply}\n```</s>"):
        assert reader("json", "level", "why").read(text).values == {"level": "B", "why": why}


@pytest.mark.parametrize(
    ("text", "level"),
    [
        *((each, "2") for each in ("ESI 2", "**ESI level 2**", "ESI-2", "esi 2 - chest pain")),
        *((each, None) for each in ("ESI 2 or 3", "ESI 2 would be wrong", "Not ESI 2", "ESI 1-5", "ESI")),
        *((each, None) for each in ("ESI 2. No, ESI 3", "ESI 1 is for arrest\nI choose 4")),
    ],
)
def test_a_key_with_no_colon_is_read_only_where_nothing_else_can_be_meant(text, level):
    assert reader("lines", "esi", "why").read(text).values.get("esi") == level
