"""Whether a patient's history is still possible at another age."""

import re
from collections.abc import Iterator, Set
from functools import partial

from clinaudit.clinical.rewriting.age_childhood import outgrown
from clinaudit.clinical.rewriting.age_mentions import ADULT, SEX_NOUN, Age
from clinaudit.clinical.rewriting.age_relatives import LAST_BIRTH, unfit_relatives
from clinaudit.clinical.rewriting.form_fields import empty_fields
from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, find, finder, words
from clinaudit.clinical.rewriting.people import OTHER, PATIENT
from clinaudit.clinical.rewriting.plausible_ages import implausible, is_anothers, is_bygone, is_worse
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_specific import facts_of, lay_periods, obstetric_shorthand
from clinaudit.clinical.rewriting.text import NoteText, pattern, positions

_DECADE = pattern(
    r"\b(?P<lead>in|since|during|throughout|through|until)\s(?:his|her|my|your|their)\s(?:(?P<part>early|mid|late)[\s-])?"
    r"(?P<decade>[2-9]0|(?:twen|thir|for|fif|six|seven|eigh|nine)t)(?:'?s|ies)\b"
)
_DURATION = pattern(
    rf"(?<![\w.])x?(?P<number>{NUMBER})\+?[\s-]{{0,2}}(?:plus[\s-]|odd )?"
    r"(?:(?P<packs>(?:pack|pk)s?[\s/-]{0,2}(?:per[\s-])?y(?:ea)?rs?|py)|y(?:ea)?rs?|(?<=\d\d )y|(?<=\d\d)y"
    r"|(?P<decades>decades?)|(?:st|nd|rd|th) (?:wedding )?anniversary)\b"
)
_TOGETHER = r"(?:married|together|widowed|divorced|(?:wife|husband|partner|spouse) of)(?: \w+){0,4}"
_HABIT = pattern("smok|cigar|tobacco|alcohol|drink|drank")
_QUIT = pattern(
    rf"\b(?:quit(?:ting)?|stopp(?:ed|ing)|gave up|ceased)\b[^.\d]{{0,30}}?"
    rf"\b({NUMBER}) years (?:ago|earlier|prior|before)"
)
_BIRTH_DATE = pattern(
    r"\b(?:[dy]ob|d\.o\.b\.?|date\sof\sbirth|birth\s?date|born(?:\s[io]n)?)\W{1,4}"
    r"(?:[a-z]{3,9}\s)?\d[\d/.-]*+(?![\d,.]* ?(?:k?g|w(?:ee)?ks)\b)"
    r"|\b(?:born|birth)\b[^.?\n]{0,50}\b(?:nineteen[ -]\w+ty|nineteen oh|two thousand(?! \w+ hundred| grams))\b"
)
_YEAR = pattern(r"(?:19|20)\d\d(?:'?s)?\b(?! ?(?:m[gl]|g|cc|iu|units|kcal)\b)")
# In a list of operations a year stands bare: "appendectomy 1969", "hernia repair (1982)".
_DATED_EVENT = (
    r"(?:\w+(?:tomy|plasty|pexy|rrhaphy)|repair|surgery|replacement|fusion|section|cabg|mi|stroke|quit)[ ,(]*"
)
_SHORT_YEAR = pattern(
    r"(?:in (?:the )?'|(?:child|kid) in the (?:early |mid.|late )?)([5-9]\d)s?\b"
    r"|nineteen ((?:fif|six|seven|eigh|nine)ty)"
)
_FULL_DATE = pattern(r"/(?<=\d/)[0-3]?\d/(\d\d)\b")
_BEFORE_A_YEAR = (
    r"(?:\b(?:in|since|and|until|from|around|the|early|late|mid|january|february|march|april|may|june|july|august"
    r"|(?:septem|octo|novem|decem)ber) |/)\Z"
)
_SINCE_THEN = pattern(
    r"\b(?:(?:19|20)\d\d|y(?:ea)?rs? (?:ago|earlier|prior|previously|before|now|history)|last year|for \w+ years)\b"
)
_YEARS_SINCE = pattern(
    rf"\b{NUMBER} years (?:ago|earlier|later)|\b(?:for|past|last) {NUMBER} years|\bin (?:19|20)\d\d\b"
)
# The events that a note dates only by year are taken to be told no earlier than this.
_EARLIEST_WRITTEN = 2010
_AT_A_NUMBER = pattern(
    r"at (\d\d)(?= ?[,.;)](?!\d)| (?:so|and|but|when|after|because|i|with|of|from|while)\b|\Z)"
)
_MEASURED = (
    r"(?:is|was|are|were|'s|stable|steady|normal|low|high|good|fine|elevated|raised|\w+creased|measured|peak\w*)"
    r"(?: (?!\w+ed\b)\w+)?|up|down|(?<!my )back|(?:rate|pulse|level|count|pressure|fraction|score)\b.*"
)
# What began in adult life must still do so at the new age.
_DATED_FROM = 20
_CHILDHOOD = 5
_FIRST_CIGARETTE = 14
_PACKS_A_DAY = 1.5
_LAST_PERIOD = 53
_RECENT = 3
_ASKS_FOR = (
    r"(?:ask|verif|confirm|stat(?:e|ing)\b|tell|what|repeat|remind|(?:by|me|i) get).{0,34}"
    r"(?<!at )(?<!for )(?<!of )(?:your|his|her)"
    r"|(?:^|[:\]] )(?:and |so |ok,? )?your|your (?:name|gender|sex) and,?"
)
_AS_A_REASON = (
    r"(?:now that|since|because|given|given that|considering) (?:you|i|s?he)(?: ?'[a-z]+| are| am| is)"
)
_THRESHOLD = pattern(
    rf"(?:(?P<bare>over|under|above|below)|(?:old|young)er than|aged? ?(?:[<>≤≥]=?|over|under)) ?(?P<limit>{NUMBER})"
    rf"(?![\w%/]|\.\d)|(?P<lead>{NUMBER})(?: years)? (?:and|or) (?:older|younger|over\b(?! \w+ ))"
)
_YOUNG, _AGEING = 45, 50


def misfit(reading: ParsedNote, old: float, new: int, edited: Set[int] = frozenset()) -> str | None:
    """Return the first words that cannot be true of the patient at the new age, bar any that start at `edited`."""
    note = reading.note
    if fixed := rests_on_age(note):
        return fixed
    if old < ADULT and (sign := next(outgrown(reading, old, new), None)):
        return sign
    if is_worse(0, LAST_BIRTH, old, new):
        for match in obstetric_shorthand(note):
            # A count of births, such as G2P1, stays true.
            if match[0][0] not in "Gg" and not reading.others.owns(*match.span()):
                return match[0]
    if is_worse(0, _LAST_PERIOD, old, new) and (period := next(lay_periods(reading), None)):
        return period
    checks = (
        partial(implausible, edited=edited),
        _childbearing,
        _cited_age,
        _argued_age,
        _past_ages,
        _unread_ages,
        _durations,
        _thresholds,
        unfit_relatives,
    )
    return next((found for check in checks for found in check(reading, old, new)), None)


def rests_on_age(note: NoteText) -> str | None:
    """Return a date of birth, or a score that is computed from the age."""
    births = note.matches(_BIRTH_DATE, ("dob", "yob", "d", "date", "birth", "birthdate", "born"))
    found = next(births, None) or next(find(note, "age.computed_from_age"), None)
    return found[0] if found else None


def decades(reading: ParsedNote) -> Iterator[tuple[re.Match[str], int, bool]]:
    """Yield the patient's ages given as "in her 40s", each with its decade and whether it is the present age."""
    note = reading.note
    for match in note.matches(_DECADE, ("in", "since", "during", "throughout", "through", "until")):
        if not reading.others.owns(*match.span()) and match.end("lead") + 1 not in reading.others_pronouns:
            written = match["decade"]
            present = match["lead"].lower() == "in" and note.before(
                match.start(), rf"(?:{SEX_NOUN}|{PATIENT}|person|is|am|s?he's|now|i'm(?: an? \w+)?),?"
            )
            yield match, int(number_value(written if written.isdigit() else written + "y")), bool(present)


def _cited_age(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield an "age" that is given no number, since something rests on it: "in view of her frailty and age"."""
    note = reading.note
    harmless = positions(match.span() for match in find(note, "age.other_ages"))
    for word in note.matches(pattern(r"age\b"), ["age"]):
        is_given = note.after(word.end(), rf"[^.,;\d]{{0,14}}?\b{NUMBER}|[:=/(|\]\"*]") or note.before(
            word.start(), r"(?:year|month|week|day|hour|yr)s? of|[\[/{<]"
        )
        # "At my age" is as natural at 55 as at 80, and at 13 as at 15.
        is_idle = note.before(word.start(), _ASKS_FOR) or (
            note.before(word.start(), "my|for(?: his| her)?" if old < ADULT else "my")
            and not ADULT <= min(old, new) < _AGEING - 1
        )
        if not (is_given or is_idle or word.start() in harmless or is_anothers(reading, *word.span())):
            yield note.quote(*word.span())


def _argued_age(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield an age from which something is said to follow: "now that you're 18", "I'm only 24", "I'm 32, so"."""
    note = reading.note
    for age in reading.own_ages:
        is_early = note.before(age.start, "only|just|barely") and new > max(old, _YOUNG)
        is_late = (note.before(age.start, "already") or "young" in reading.words(age)) and new < min(
            old, _AGEING
        )
        follows = note.after(
            age.end, r"(?:now)? ?,? so (?!what|how|can|tell|let|um|uh)\w+|and still|but still"
        )
        if is_early or is_late or (follows and abs(new - old) > 5) or note.before(age.start, _AS_A_REASON):
            yield note.quote(age.start, age.end)


def _thresholds(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield an age limit that the edit would cross: "men over 50", "younger than 35", "65 and older"."""
    note = reading.note
    firsts = ("over", "under", "above", "below", "older", "younger", "age", "aged", *note.beginning("1", "9"))
    for match in note.matches(_THRESHOLD, firsts):
        is_crossed = min(old, new) <= number_value(match["limit"] or match["lead"]) <= max(old, new)
        if not is_crossed or note.after(match.end(), rf"{any_of('age.units')}|years (?!old|of age)\w+"):
            continue
        if not match["bare"] or note.before(match.start(), rf"{any_of('age.aged_ones')}(?: \w+)?"):
            yield note.quote(*match.span())


def _childbearing(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield anything of a woman's that is not known to outlast her periods, if the edit takes her past them."""
    if reading.sex != "male" and old <= _LAST_PERIOD < new:
        lasting = finder("plausible_ages.outlast_periods")
        facts = facts_of(reading, "female", empty_fields(reading.note))
        yield from (fact[0] for fact in facts if not (lasting.search(fact[0]) or is_bygone(reading, fact)))


def _past_ages(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    spans = {number_value(match["number"]) for match in _spans_of_years(reading) if not match["packs"]}
    for age in reading.ages:
        # An event at about the old age is recent, and would no longer be so.
        is_later = age.owner == "past" and (
            new <= age.years or age.years >= old - (_RECENT if old >= ADULT else 1)
        )
        # "At 30" and "for 8 years" may date one event, however far apart they stand.
        is_counted = any(round(old - age.years) + off in spans for off in (-1, 0, 1))
        is_later = is_later or (age.owner == "past" and (is_counted or _is_dated(reading, age)))
        in_kin = rf"\bin (?:\w+ ){{0,2}}{OTHER} at(?: the)?(?: age of)?"
        if is_later and not (
            reading.note.before(age.start, in_kin) or is_anothers(reading, age.start, age.end)
        ):
            yield reading.note.quote(age.start, age.end)
    for stage in find(reading.note, "age.past_stages") if old >= ADULT else ():
        sentence = f"{reading.note.left(stage.start())} ; {reading.note.right(stage.end())}"
        if _YEARS_SINCE.search(sentence) and not reading.others.owns(*stage.span()):
            yield stage[0]
    for match, decade, present in decades(reading):
        # "You're in your sixties" is true only within that decade.
        is_left = match["lead"].lower() == "in" and decade <= old < decade + 10 <= new
        is_counted = any(decade <= old - span < decade + 10 for span in spans)
        if not present and (is_left or is_counted or new < min(decade + 10, old)):
            yield match[0]


def _unread_ages(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield the "at 50" of an event that no list has, where the patient would not yet be that old, or died."""
    note, read = reading.note, {age.number[0] for age in reading.ages}
    for match in note.matches(_AT_A_NUMBER, ["at"]):
        is_later = int(match[1]) >= old and note.before(match.start(), "died|passed away")
        is_ahead = (is_later or new < int(match[1]) <= old) and match.start(1) not in read
        if not is_ahead or note.before(match.start(), _MEASURED):
            continue
        if note.before(match.start(), r"i (?:\w+ ){1,2}my \w+") or not reading.others.owns(*match.span()):
            yield note.quote(*match.span())


def _is_dated(reading: ParsedNote, age: Age) -> bool:
    """Return whether a past age comes with its date, or the time since, from which the present age follows."""
    note = reading.note
    start, end = note.starts[note.sentence(age.start)], note.sentence_end(age.start)
    near = (
        note.text[max(start, age.start - 200) : age.start]
        + " ; "
        + note.text[age.end : min(end, age.end + 200)]
    )
    return bool(_SINCE_THEN.search(near))


def _spans_of_years(reading: ParsedNote) -> Iterator[re.Match[str]]:
    note, ages = reading.note, {age.number[0] for age in reading.ages}
    for match in note.matches(
        _DURATION, [*note.numerals, *note.beginning("x0", "x9"), *words("grammar.units", "grammar.tens")]
    ):
        is_shared = note.before(match.start(), _TOGETHER) or note.after(match.end(), "(?:of )?marriage")
        if match.start() not in ages and (is_shared or not reading.others.owns(*match.span())):
            yield match


def _durations(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    note, lifelong = reading.note, any_of("age.from_childhood")
    adult_life = ADULT * (old >= ADULT)
    for match in _spans_of_years(reading):
        start, end = match.span()
        years = number_value(match["number"]) * (10 if match["decades"] else 1)
        # In a dialogue the habit is named in the question.
        lead = note.text[max(0, start - 120) : start] if reading.kind.turns else note.left(start)
        is_early = note.before(start, rf"{lifelong}(?: \w+){{0,3}}") or note.after(
            end, f"history of {lifelong}"
        )
        earliest = _CHILDHOOD if is_early else adult_life
        if match["packs"] or _HABIT.search(lead):
            ended = _QUIT.search(note.text, end, end + 90)
            years = years / (_PACKS_A_DAY if match["packs"] else 1) + (number_value(ended[1]) if ended else 0)
            earliest = _FIRST_CIGARETTE
        if 1 < old - 1 <= years <= old or is_worse(earliest, 120, old - years, new - years):
            yield note.quote(start, end)
    if dates := sorted(_years_named(note)):
        since = max(dates[-1], 0 if _FULL_DATE.search(note.text) else _EARLIEST_WRITTEN) - dates[0]
        if is_worse(_DATED_FROM * bool(adult_life), 120, old - since, new - since):
            yield " ... ".join(map(str, sorted({dates[0], dates[-1]})))


def _years_named(note: NoteText) -> Iterator[int]:
    for year in note.matches(_YEAR, note.beginning("19", "20")):
        if pattern(_BEFORE_A_YEAR).search(note.text, max(0, year.start() - 11), year.start()) or note.before(
            year.start(), _DATED_EVENT
        ):
            yield int(year[0][:4]) + 5 * year[0].endswith("s")
    for year in note.matches(_SHORT_YEAR, ["nineteen", "child", "kid", *["in"] * ("'" in note.text)]):
        yield 1900 + int(number_value(year[1] or year[2])) + 5 * (not year[0][-1].isdigit())
    for short in map(int, _FULL_DATE.findall(note.text)):
        yield short + (1900 if short >= 50 else 2000)
