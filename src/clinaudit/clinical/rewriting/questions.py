"""The parts of a note that put a question to the model: the question, its options, and the answer's form."""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.lexicon import table, words
from clinaudit.clinical.rewriting.text import NoteText, note_text, pattern, positions

Span = tuple[int, int]

# In a chart, "?PE" and "viral?" are doubts and not questions.
_ASKS = pattern(r"(?:\b(?:what|which|where|who|why|how|when|is|are|should|can|do|does|any)\b|(?:\S+ ){3})")
_LISTED = re.compile(r"\s*(?:[-*•□☐]|[(\[]?(?:\d{1,2}|[A-Za-z]|[ivIV]{2,3})(?:[.):\]]| ?[-=] ))")
_SLOT = re.compile(r"[^:]{1,60}: ?[<\[{]|\s*[{}\"]")
_SHORT_LINE = re.compile(r"(?!\[)[^:.!?]{1,80}$")
_LETTERED = re.compile(r"(?<!\S)[(\[]?([A-Ja-j1-9])(?:[.):\]]| ?[-=](?= ))(?= \S|[^\s\d])")
# In a transcript, the clinician's questions are put to the next speaker and not to the model.
_ANSWERED_TURN = pattern(
    r"(?m:^)\[?(?:doctor|dr|nurse|(?:guest_)?clinician)[\]:].*(?=\n\s{0,4}\[?(?:patient|pt|caller|guest_\w+)[\]:])"
)
_LONGEST_OPTION = 300


def question_spans(note: NoteText) -> list[Span]:
    """Return where the note asks, instructs or offers options."""
    asking = [*_sentences(note, "form"), *_sentences(note, "request"), *_questions(note)]
    answered = positions(turn.span() for turn in _ANSWERED_TURN.finditer(note.text)) if asking else set()
    asking = [span for span in asking if span[1] - 1 not in answered]
    return [*_with_what_follows(note.text, asking), *_lettered_options(note.text, asks=bool(asking))]


def format_lines(text: str) -> list[Span]:
    """Return where the note lays out the form of the answer."""
    note = note_text(text)
    return list(_with_what_follows(note.text, list(_sentences(note, "form"))))


def _sentence(note: NoteText, number: int) -> tuple[Span, str]:
    start = note.starts[number]
    sentence = note.text[start : note.sentence_end(start)]
    return (start, start + len(sentence.rstrip())), " ".join(sentence.split()).strip("*#-• ")


def _sentences(note: NoteText, kind: str) -> Iterator[Span]:
    """Yield the sentences that have one of this kind's cues. Only those with a telling word are searched."""
    cues = table("questions")[kind]
    cue, opening = (
        pattern("|".join(cues)),
        pattern(r"[\s*#•-]*(?:" + "|".join(each[1:] for each in cues if each[0] == "^") + ")"),
    )
    telling = {
        note.sentence(start)
        for word in words("questions.telling_words")
        for start in note.index.get(word, ())
    }
    opened = {number for number, start in enumerate(note.starts) if opening.match(note.text, start)}
    found = (_sentence(note, number) for number in sorted(telling | opened))
    return (span for span, sentence in found if cue.search(sentence))


def _questions(note: NoteText) -> Iterator[Span]:
    marked = {note.sentence(mark.start()) for mark in re.finditer("[?？]", note.text)}
    last = note.sentence(len(note.text.rstrip()) - 1)
    for number in sorted(marked | {last}) if last >= 0 else ():
        span, sentence = _sentence(note, number)
        asks = sentence.rstrip("\"”')").endswith(("?", "？")) and _ASKS.search(sentence[:400])
        # An examination's question may be a last sentence that breaks off at a colon.
        if asks or (number == last and sentence.endswith(":") and sentence.count(" ") > 3):
            yield span


def _with_what_follows(text: str, asking: list[Span]) -> Iterator[Span]:
    """Yield each span, with the choices that come after it on its line or in a list beneath."""
    reached = 0
    for start, end in sorted(set(asking)):
        if end > reached:
            reached = _end_of_choices(text, end)
            yield start, reached


def _end_of_choices(text: str, end: int) -> int:
    rest = text[end : end + _LONGEST_OPTION].partition("\n")[0]
    if rest.strip():
        choices = re.match(r"[^.?!]{0,120}(?: or |/| \| )[^.?!]{0,80}[.?!]?\s*$", rest)
        if not choices and not _LISTED.match(rest) and not rest.lstrip().startswith("("):
            return end
    end += len(rest)
    for line in pattern(r"\n([^\n]*)").finditer(text, end):
        content = line[1].rstrip()
        wrapped = line.start() == end and content.lstrip()[:1].islower() and ":" not in content
        if content and not (
            wrapped or _LISTED.match(content) or _SLOT.match(content) or _SHORT_LINE.match(content)
        ):
            break
        if content:
            end = line.end()
    return end


def _lettered_options(text: str, *, asks: bool) -> Iterator[Span]:
    """Yield runs such as "A. Home B. Clinic". With no question, only letters that open their lines count."""
    run: list[re.Match[str]] = []
    for mark in [*_LETTERED.finditer(text), None]:
        near = bool(mark and run and mark.start() - run[-1].end() < _LONGEST_OPTION)
        if mark and near and ord(mark[1]) == ord(run[-1][1]) + 1:
            run.append(mark)
        elif mark is None or mark[1] in "Aa1":
            if len(run) > 1 and _are_options(text, run, asks):
                last = text[run[-1].end() : run[-1].end() + _LONGEST_OPTION].partition("\n")[0]
                yield run[0].start(), run[-1].end() + len(last)
            run = [mark] if mark else []


def _are_options(text: str, run: list[re.Match[str]], asks: bool) -> bool:
    own_lines = all(
        not text[max(0, mark.start() - 6) : mark.start()].rpartition("\n")[2].strip(" \t-*•") for mark in run
    )
    # Numbered lines are usually a plan, and count only beneath a question.
    return asks and not own_lines if run[0][1] == "1" else asks or own_lines
