"""What a clause asks of each thing that it names."""

from collections.abc import Iterator
from itertools import pairwise

from clinaudit.clinical.matching.asks import COMPLAINT, GIVEN, HAS, NOT_UNDERSTOOD, PLACE, Ask
from clinaudit.clinical.matching.clause import EFFECTS, VAGUE, Clause, is_placed
from clinaudit.clinical.matching.support import doubtful
from clinaudit.clinical.matching.vocabulary import SETTINGS, THINGS, UNKNOWN, Term

_REMEDIES = ("medicine", "new_medicine", "painkiller", "treatment")
_TAKEN = ("take", "antihypertensive", "diabetes_medicine", "statin", *_REMEDIES)
# "Do you take your inhaler?" takes it for granted.
_MEDICINES = (
    "medicine",
    "new_medicine",
    "antihypertensive",
    "diabetes_medicine",
    "statin",
    "anticoagulant",
    "steroid",
    "inhaler",
)


def named_asks(clause: Clause) -> Iterator[Ask]:
    adjuncts = set(_adjuncts(clause))
    for item in clause.items:
        doubted = set(doubtful(clause, item, adjuncts))
        things = [term for term in _asked_things(clause, item, adjuncts) if term not in doubted]
        found = [ask for term in things for ask in _of_thing(clause, term)]
        yield from found
        unknown = any(term.kind == UNKNOWN and term not in adjuncts for term in item) and not clause.aspects
        if (unknown or doubted) and not found and not any(term.name in EFFECTS for term in item):
            yield NOT_UNDERSTOOD
    if clause.has("for") and clause.has(*_TAKEN) and not clause.other_people:
        yield from _treated(clause, adjuncts)


def _treated(clause: Clause, adjuncts: set[Term]) -> Iterator[Ask]:
    """Yield the medicines that the rest of a list asks for: "tablets for gout, diabetes or other conditions"."""
    taken = "medicine" if clause.has("medicine") else "take"
    for before, term in pairwise(clause.terms):
        if (before.name, term.name) == ("for", "it"):
            rules = (clause.vocabulary.compounds.get((taken, subject)) for subject in clause.subjects)
            yield from (Ask(HAS, rule[1]) for rule in rules if rule)
        elif term in adjuncts and term.start > clause.at["for"]:
            if before.name == "other" and term.name in ("disease", "conditions", *_REMEDIES):
                yield Ask(HAS, "medicine")
            elif rule := clause.vocabulary.compounds.get((taken, term.name)):
                yield Ask(HAS, rule[1])


def _adjuncts(clause: Clause) -> Iterator[Term]:
    """Yield what only says when or why: "dizzy since the fall", "medicines for diabetes or asthma"."""
    # "When did the pain and sickness begin?" takes the sickness for granted.
    lasting = clause.asks_detail and not clause.has("any", "describe", "such_as")
    within, has_purpose, last = False, False, ""
    for item in clause.items:
        head = None
        # In "pale fingers with cold or stress", stress is one more setting.
        is_setting = item[0].kind in SETTINGS or (item[0].name == "stress" and last in SETTINGS)
        within, last = within and (item[0].name == "and" or (is_setting and len(item) == 1)), item[-1].kind
        for term in item:
            lasting = lasting or (has_purpose and term.name in ("for", "also_for"))
            # The examples of "risk factors for stroke" are risk factors.
            lasting = lasting and not (term.name == "such_as" and clause.has("risk_factors"))
            has_purpose = has_purpose or term.name in (
                *_TAKEN,
                "tests",
                "vaccine",
                "risk_factors",
                "restricted",
            )
            within = (
                within
                or term.name in ("because", "compared")
                or (head is not None and term.name in ("link", "for", "before"))
                or (head is not None and term.name == "alongside" and not item[0].given)
            )
            if term in clause.own or clause.acts_on_complaint(term):
                head = term.name if clause.has("similar") else head
            elif (lasting and term.kind != "parts") or within:
                yield term
            elif (term.kind in THINGS and term.name not in VAGUE) or term.name == "take":
                head = term.name


def _asked_things(clause: Clause, item: list[Term], adjuncts: set[Term]) -> Iterator[Term]:
    """Yield the things of an item, but for those that mean too little where they stand."""
    named = (term for term in item if term.kind in THINGS and term not in adjuncts)
    things = [term for term in named if term in clause.own or term.name not in VAGUE]
    crowded = any(term.kind == UNKNOWN for term in item) or any(
        term.kind not in SETTINGS and term not in clause.own for term in things
    )
    for term in things:
        is_setting = term.kind in SETTINGS and not (clause.acts_on_complaint(term) or clause.has("spread"))
        # "Breathless walking uphill" is not about walking, nor "a clot in your leg or lung" about lungs.
        if not is_setting or (not crowded and (term.kind != "parts" or clause.names_only_places)):
            yield term


def _of_thing(clause: Clause, term: Term) -> Iterator[Ask]:
    name, own = term.name, term in clause.own
    if clause.is_of_others(term):
        if clause.other_people == "family":
            yield Ask("family", COMPLAINT if own else "conditions" if name == "disease" else name)
        if not clause.has("self"):
            return
    if own:
        yield from _of_mention(clause, term)
    elif (name == "hypertension" and clause.has("control")) or (
        name in _MEDICINES
        and (
            clause.has("control")
            or (term.definite and clause.has("take", "link", "start") and not clause.has("what"))
        )
    ):
        yield NOT_UNDERSTOOD
    elif (
        name in _REMEDIES
        and (clause.is_for_complaint or "eases" in clause.effects)
        and (name != "new_medicine" or clause.has("for"))
    ):
        asks_relief = "eases" in clause.effects and not clause.has("take", "try")
        yield Ask("eases" if asks_relief else HAS, "painkiller")
    elif (
        name in ("medicine", "new_medicine")
        and clause.has("for")
        and not _is_for_any_illness(clause)
        and clause.terms[-1].name != "for"
        and clause.at["for"] > term.start
    ) or (clause.acts_on_complaint(term) and _is_outcome(clause, term)):
        yield NOT_UNDERSTOOD
    elif clause.acts_on_complaint(term):
        yield from (Ask(effect, name) for effect in clause.effects_of(term))
    elif clause.has("spread") and (term.kind == "parts" or name.startswith("pain ")):
        yield Ask("spreads", name.removeprefix("pain ")) if clause.about_complaint else NOT_UNDERSTOOD
    elif not clause.about_complaint and (
        (term.kind == "circumstances" and (clause.has(*EFFECTS) or clause.subjects))
        # "Does alcohol make the rash worse?" does not ask whether any is drunk.
        or (term.kind == "background" and term == clause.terms[0] and clause.has(*EFFECTS))
        or (
            name in clause.vocabulary.provoking
            and clause.subjects
            and 0 <= clause.first(*EFFECTS) < term.start
        )
    ):
        yield NOT_UNDERSTOOD
    elif term.given:
        is_site = is_placed(term) and clause.about_complaint and not clause.own
        yield Ask(PLACE, name.removeprefix("pain ")) if is_site else Ask(GIVEN, name)
    elif term.kind == "parts" and clause.about_complaint and (clause.mentions_complaint or clause.aspects):
        if not clause.effects and not clause.aspects:
            yield Ask(PLACE, name)
    elif (
        term.kind == "parts"
        and (clause.has("affect", "quality") or (clause.subjects and clause.mentions_complaint))
    ) or (term.kind == "functions" and not _asks_how_it_is(clause, term)):
        yield NOT_UNDERSTOOD
    elif term.kind in ("parts", "functions"):
        yield Ask(clause.tense(term), clause.vocabulary.joined("trouble", name))
    elif (
        term.kind in ("illnesses", "background")
        and clause.about_complaint
        and clause.terms[0].name == "it"
        and not clause.has("alongside", "link", "daily_life")
    ):
        # "Is it a migraine?" asks for a diagnosis.
        yield NOT_UNDERSTOOD
    elif name in ("disease", "conditions"):
        # "Is it worse with illness?" does not ask what illnesses there are.
        is_trigger = any(clause.at.get(effect, term.start) < term.start for effect in EFFECTS)
        is_known = (term.definite or is_trigger) if name == "disease" else term.definite and not term.yours
        yield NOT_UNDERSTOOD if is_known or clause.has("affect") else Ask(HAS, "conditions")
    else:
        yield Ask(clause.tense(term), name)


def _asks_how_it_is(clause: Clause, function: Term) -> bool:
    """Tell "How is your sleep?" and "Are you sleeping?" from a mere mention: "What words would describe it?"."""
    # "The headache and visual symptoms" are both known.
    if function.definite and any(term.definite and term.start == function.end for term in clause.own):
        return False
    is_alone = len(clause.others) == 1 and function.name != "walking"
    is_plain = (is_alone or clause.has("such_as")) and not clause.mentions_complaint
    return is_plain or function.yours or clause.has(*VAGUE, "any", "affect")


def _is_outcome(clause: Clause, term: Term) -> bool:
    """Tell "Does it affect your sleep?", where the complaint acts, from "Is it affected by your sleep?"."""
    verb = next((each for each in clause.terms if each.name in ("affect", "daily_life")), None)
    if not verb or term.name in ("moving", "walking") or not 0 < verb.start < term.start:
        return False
    is_active = verb.end - verb.start == 1 and any(t.yours and t.start == verb.end + 1 for t in clause.terms)
    return verb.name == "daily_life" or is_active


def _is_for_any_illness(clause: Clause) -> bool:
    """Tell medicines "for your conditions" from those "for your intestinal condition"."""
    return clause.subjects == ["conditions"] or any(
        term.name in ("disease", "conditions")
        and not (
            before.end == term.start and (before.kind in (UNKNOWN, *SETTINGS) or before.name == "affect")
        )
        for before, term in pairwise(clause.terms)
    )


def _of_mention(clause: Clause, term: Term) -> Iterator[Ask]:
    """A mention of the complaint asks something only where nothing else is asked of it."""
    if clause.aspects or clause.effects or clause.has("spread") or clause.is_like_another:
        return
    if clause.is_purpose or clause.only_says_when(term):
        return
    # "A history of congestion with the headaches" is not a history of headaches.
    if term.definite and clause.others and 0 <= clause.first("alongside", "link") < term.start:
        return
    if (
        clause.looks_back
        or clause.has("similar", "hereditary")
        or clause.at.get("history_of", term.start) < term.start
    ):
        yield Ask("past", COMPLAINT)
    elif not term.definite and " " in term.name and not clause.has("before", "link"):
        yield Ask(HAS, term.name)
