"""The workbook in which people label a random sample of the texts that a judge or checker scored."""

from collections.abc import Mapping

from clinaudit.audit.judging.sampling import Frame, code_of
from clinaudit.audit.judging.texts import Text
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.review.showing import WORDING, fingerprint, shown_reply
from clinaudit.audit.review.workbook import RATER
from clinaudit.clinical.blinding.masks import shorthand_masked
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Scalar
from clinaudit.files.entry_sheets import add_instructions, add_rows
from clinaudit.files.spreadsheets import Book
from clinaudit.narrative.sentences import counted
from clinaudit.scoring.measures.rubric import levels_of
from clinaudit.stats.prediction_powered import FEWEST_LABELLED
from clinaudit.store.labels import Labels

CASES = 100
CODE, QUESTION, TEXT, SOURCE, LABEL = "code", "question", "text", "source", "label"
_WIDTHS = {CODE: 16, QUESTION: 50, TEXT: 70, SOURCE: 70, LABEL: 14, RATER: 14}


def drawn(run: StoredRun, cases: int | None) -> tuple[bytes, list[str]]:
    """Draw and record the sample. Give the workbook of its unlabelled texts, and what to say of it."""
    if pending := sum(each.status == "pending" for each in run.observations):
        raise InputError(
            f"The run has {counted(pending, 'call')} pending. Finish it, so that the sample is of all its replies."
        )
    labels, frame = Labels.of(run.record), Frame(run.analyser, run.record, run.observations)
    total, earlier = len(frame.units), max(labels.sizes, default=0)
    size = min(cases or earlier or CASES, total)
    if size < min(FEWEST_LABELLED, total):
        if cases:
            raise InputError(
                f"--cases should be at least {min(FEWEST_LABELLED, total)}. Fewer could not show the judge's errors."
            )
        size = min(CASES, total)
    if labels.given and size < min(earlier, total):
        raise InputError(
            f"Labels have been loaded for a sample of {earlier:,}, and stopping short of it now could leave out the "
            "worst. Finish that sample, or draw a larger one."
        )
    texts = {code_of(each): each for each in frame.texts(size)}
    if not texts:
        raise InputError(
            "No reply in the sample has a text to label. The report says what became of the calls."
        )
    # A code is a hash, so this order is random.
    wanted = {code: texts[code] for code in sorted(texts) if code not in labels.given}
    rows = {code: _row(code, text) for code, text in (wanted or dict(sorted(texts.items()))).items()}
    for code, row in rows.items():
        text = texts[code]
        labels.rows[code] = (
            list(levels_of(text.measure))
            if text.measure.rubric
            else [each.text for each in text.statements()]
        )
        labels.shown[code] = fingerprint(str(row[QUESTION]), str(row[TEXT]))
    labels.checks = sorted({*labels.checks, *(code for code in rows if not texts[code].measure.rubric)})
    labels.sizes = sorted({*(labels.sizes if labels.given else ()), size})
    labels.save(run.record)
    noun = "cluster" if any(len({each.case for each in unit}) > 1 for unit in frame.units) else "case"
    sample = f"a random {size:,} of the {total:,} {noun}s" if size < total else f"all {counted(total, noun)}"
    said = [f"{counted(len(rows), 'text')} to label, from {sample}."]
    if len(wanted) < len(texts):
        said.append(
            f"Labelled already, and left out: {len(texts) - len(wanted):,}."
            if wanted
            else "All have a label already. This copy is for a second rater."
        )
    said.append(f"Have people label every row, then load it with: clinaudit review {run.folder} SHEET...")
    return _workbook(rows, labels), said


def _row(code: str, text: Text) -> dict[str, Scalar]:
    """A check is shown unmasked, since a wrong age or sex is among the faults that it looks for."""
    if text.measure.rubric:
        question = f"{text.measure.rubric}\n\nAnswer: {' / '.join(levels_of(text.measure))}"
        shown = shown_reply(shorthand_masked(text.text, ages=True)) if text.measure.blind else text.text
    else:
        listed = [f"{number}. {each.text}" for number, each in enumerate(text.statements(), start=1)]
        question = "\n".join([WORDING["questions"][text.check], "", *listed])
        shown = text.text
    return dict(zip(_WIDTHS, (code, question, shown, text.source, "", ""), strict=True))


def _workbook(rows: Mapping[str, dict[str, Scalar]], labels: Labels) -> bytes:
    book = Book()
    add_instructions(book, "How to label", WORDING["labelling"])
    widths = {
        name: width
        for name, width in _WIDTHS.items()
        if name != SOURCE or any(row[SOURCE] for row in rows.values())
    }
    sheet = add_rows(
        book,
        "labels",
        [{name: row[name] for name in widths} for row in rows.values()],
        widths,
        {LABEL: (), RATER: ()},
    )
    place = list(widths).index(LABEL)
    for number, code in enumerate(rows, start=1):
        answers = labels.rows[code]
        # A drop-down holds only so much, and splits at commas.
        if not rows[code][SOURCE] and len(",".join(answers)) < 250 and "," not in "".join(answers):
            sheet.data_validation(number, place, number, place, {"validate": "list", "source": answers})
    return book.finished()
