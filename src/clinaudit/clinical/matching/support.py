"""When to abstain. A wrong fact misleads, where a missed one only gets a neutral answer."""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from clinaudit.clinical.matching.asks import ANYTHING, COMPLAINT, HAS, NOT_UNDERSTOOD, OPEN, PLACE, Ask
from clinaudit.clinical.matching.clause import EFFECTS, VAGUE, Clause
from clinaudit.clinical.matching.vocabulary import FELT, SETTINGS, THINGS, UNKNOWN, Term

# Any other thing beside these narrows them: "steroid tablets" are not tablets in general.
_BROAD = frozenset({"medicine", "new_medicine", "treatment", "disease", "conditions"})
# These may be said of any part of the body, or of any circumstance.
_ANYWHERE = ("surgery", "cancer", "clot", "allergy")
_AIRWAYS = ("throat", "chest", "lung", "nose")
# These say when a symptom comes, and leave its sense alone: "breathless going upstairs".
_POSTURES = ("moving", "walking", "exertion", "standing", "lying")
_OTHERWHERE = ("except", "anywhere")
_ALLERGENS = ("such_as", "anything", "food", "antibiotic")
# Said of any other place, these mean something else: a hot joint, a hazy memory, blocked ears.
_AT_HOME = {"fever": ("head", "forehead"), "blur": ("vision", "eye"), "blocked": ("nose", "sinus", "head")}
# These kinds keep their meaning after one unknown word: a circular rash is still a rash.
_PLAIN = ("symptoms", "illnesses", "background")
# How many concepts away another may stand and still cast doubt. The limit keeps the cost linear.
_REACH = 5


def doubtful(clause: Clause, item: list[Term], adjuncts: Collection[Term]) -> Iterator[Term]:
    """Yield the things of an item whose meaning the rest of it leaves in doubt."""
    terms = [term for term in item if term not in adjuncts and term not in clause.own]
    # A relative's "conditions that give these symptoms" are not conditions in general.
    like_own = (clause.other_people or clause.has("self")) and not clause.own.isdisjoint(item)
    for at, term in enumerate(terms):
        if term.kind in THINGS and not term.given and not clause.acts_on_complaint(term):
            near = terms[max(0, at - _REACH) : at + _REACH + 1]
            # What stands before "any" is no part of the thing's name.
            lead = max(
                (each.start for each in near if each.name == "any" and each.start < term.start), default=0
            )
            near = [each for each in near if each.start >= lead or each.kind not in SETTINGS]
            rest = [each for each in near if each.name != term.name and each.name not in VAGUE]
            if (
                (like_own and term.name in _BROAD)
                or (term.name == "disease" and clause.at.get("restricted", -1) > term.start)
                or _is_narrowed(clause, term, rest)
                or _shares_qualifier(clause, term)
                or _is_elsewhere(clause, term)
                or _is_incidental(clause, term)
                or _is_only_illustrated(clause, term)
                or _is_local(term, item)
                or _has_unknown_setting(clause, term, item)
                or _is_influence(clause, term)
            ):
                yield term


def _is_narrowed(clause: Clause, term: Term, rest: list[Term]) -> bool:
    """Say whether the words beside a thing make it another thing."""
    unknown = sum(each.kind == UNKNOWN for each in rest)
    if term.name in _BROAD:
        things = {each.name for each in rest if each.kind in THINGS or each.name == "similar"}
        related = any(each.name == "affect" and each.end == term.start for each in rest)
        return bool(unknown or related or things - _BROAD)
    # A phrase is about its last noun: "insect repellent", "weight loss pills". But steroid tablets are steroids.
    after = next((each for each in rest if each.start == term.end and each.name != "incident"), None)
    is_drug = term.name in clause.vocabulary.groups["medicine"]
    if after and (
        after.kind in (UNKNOWN, "events")
        or after.name == "vaccine"
        or (after.name == "medicine" and not is_drug)
    ):
        return True
    # "Allergic to aspirin" does not ask whether any is taken.
    if is_drug and any(each.name == "allergy" and each.start < term.start for each in rest):
        return True
    # A single word changes its sense with its place: "tired legs", "mucus in your stool".
    places = {each.name for each in rest if each.kind in SETTINGS} - {"head", "eye", *term.name.split()}
    places -= set(_POSTURES) if term.kind == "symptoms" else set()
    places -= set(_AIRWAYS) if term.name == "infection" else set()
    if places and term.end - term.start == 1 and term.name not in _ANYWHERE:
        return True
    # "Trouble moving your eyes" is not trouble with them in general.
    if term.name == "trouble eye" and any(each.kind == "circumstances" for each in rest):
        return True
    is_plain = term.kind in _PLAIN or term.name in clause.vocabulary.standalone
    is_described = any(each.kind == UNKNOWN and each.end == term.start for each in rest)
    allowed = int(is_plain and is_described and not term.name.startswith(("pain ", "trouble ", "cancer")))
    # A journey brings the names of places.
    allowed += 2 * (term.name in ("travel", "journey") and all(each.start > term.start for each in rest))
    # Relatives bring words of their own: "died young".
    return unknown > allowed + bool(clause.other_people)


def _shares_qualifier(clause: Clause, term: Term) -> bool:
    """Say whether a broad word ends a list that is narrowed as a whole: "parasitic infections or diseases"."""
    if term.name not in ("disease", "infection") or term.end - term.start > 1:
        return False
    ending = clause.ending
    if not (noun := ending.get(term.start - 1)):
        return False
    kinds = (ending[noun.start].kind if noun.start in ending else None, noun.kind)
    is_similar = noun.start == clause.at.get("similar", -2) + 1 and bool(clause.other_people)
    is_qualified = kinds in ((UNKNOWN, "events"), ("parts", UNKNOWN)) or (kinds[0], noun.name) == (
        UNKNOWN,
        "disease",
    )
    return is_similar or is_qualified or noun.name == "sexual_history" or noun.name.endswith("_disease")


def _is_elsewhere(clause: Clause, term: Term) -> bool:
    """Say whether the clause puts a thing somewhere else: "injuries besides that", "are your ears full or blocked?"."""
    if term.name == "injury":
        later = [each for each in clause.terms if each.start > term.start][:_REACH]
        # "Injuries or surgery to the pelvis" are both to the pelvis.
        if len(later) > 1 and later[0].name == "surgery" and later[1].kind == UNKNOWN and later[1].definite:
            return True
        return next((t.name for t in later if t.name in (*_OTHERWHERE, *_BROAD)), "") in _OTHERWHERE
    # "Allergies to food, medicines or latex" do not ask what is taken.
    if term.name == "medicine" and term.start > clause.at.get("allergy", term.start):
        listed = [each for each in clause.terms if clause.at["allergy"] < each.start < term.start][:_REACH]
        only_allergens = all(each.kind == UNKNOWN or each.name in _ALLERGENS for each in listed)
        is_after_drug = bool(listed) and (
            listed[0].name in clause.vocabulary.groups["medicine"] or listed[-1].name == "other"
        )
        return bool(listed) and (only_allergens or is_after_drug) and not clause.has("take")
    # "Trouble with daily tasks" and "breathless, whether at rest or not" are not said of the complaint.
    if term.name in ("daily_life", "resting") and not clause.mentions_complaint:
        is_bare = term.name == "resting" and not clause.has("link")
        return is_bare or clause.has(*VAGUE) or any(each.kind in FELT for each in clause.others[:_REACH])
    # Those for clots are not the usual ones.
    if term.name == "risk_factors":
        return clause.at.get("for") == term.end and not clause.has("heart_disease", "stroke")
    if term.name == "hypertension":
        return clause.has("arm") and not clause.has("history_of")
    if term.name == "clot":
        return clause.has("urine", "period", "bowel") and not clause.has("history_of")
    # "Any strange sounds?" does not ask whether sound is hard to bear.
    if term.name in ("light", "sound"):
        return clause.has("any") and not clause.has("photophobia", "phonophobia")
    subject = clause.terms[0]
    is_placed = subject.definite and subject.kind in ("parts", "functions")
    return is_placed and subject.name not in _AT_HOME.get(term.name, (subject.name,))


def _is_local(term: Term, item: list[Term]) -> bool:
    """Say whether an infection is asked of one place: "at the wound site"."""
    return term.name in ("infection", "infected") and any(
        each.name == "site" or (each.kind == "parts" and each.name not in _AIRWAYS) for each in item
    )


def _is_incidental(clause: Clause, term: Term) -> bool:
    """Say whether a thing only figures in a question about a known symptom: "Did the fever respond to aspirin?"."""
    subject = clause.terms[0]
    # "What eases your chest pain or nausea?" takes both for granted.
    follows = any(each.definite and each.end + 1 == term.start for each in clause.own)
    is_listed = follows and (term.start not in clause.ending or clause.ending[term.start].name == "and")
    if is_listed and term.kind in FELT and clause.has(*EFFECTS):
        return True
    # What was administered in hospital is not what the patient takes.
    if term.name in _BROAD and clause.has("administered"):
        return True
    # "Do they move across your vision?" is about whatever they are.
    if subject.name == "it" and term.kind == "functions" and not clause.has("affect", *VAGUE):
        return True
    if subject.definite and subject.kind == "background" and not clause.mentions_complaint:
        return len(clause.items[0]) > 1 and any(each.kind in FELT for each in clause.items[0][-1:])
    return (
        subject.given
        and subject not in clause.own
        and not clause.has("link", "alongside", "cause", "such_as")
    )


def _is_only_illustrated(clause: Clause, term: Term) -> bool:
    """Say whether examples show that something else is meant: "milestones, like walking and talking"."""
    examples = clause.at.get("such_as", term.start)
    # Nor do "symptoms of diabetes, such as thirst" ask whether it was ever found.
    if term.kind == "illnesses" or term.name == "hypertension":
        return (
            0 < term.start - clause.at.get("symptom", term.start) <= 3
            and term.end <= examples <= term.end + 1
        )
    if examples >= term.start or not (term.kind == "functions" or term.name in _BROAD):
        return False
    head = clause.ending.get(examples) or clause.ending.get(examples - 1)
    return bool(head and head.kind == UNKNOWN) and not clause.has("take", *VAGUE)


def _has_unknown_setting(clause: Clause, term: Term, item: list[Term]) -> bool:
    """Say whether a thing is asked of only in a setting that is not understood: "sick on boats"."""
    at = bisect_left(item, term.end, key=lambda each: each.start)
    after = item[at : at + 2]
    if len(after) < 2 or clause.other_people or term.name in _BROAD or term.kind == "events":
        return False
    link, setting = after
    is_strange = setting.kind in (UNKNOWN, "background") and setting.name != term.name
    is_monthly = setting.name == "period" and term.name.startswith("pain ")
    return link.name in ("link", "for") and (is_monthly or (is_strange and not setting.definite))


def _is_influence(clause: Clause, term: Term) -> bool:
    """Say whether a symptom is named only for its effect on the complaint: "Is it eased by vomiting?"."""
    effect = clause.first("worse", "better", "helps")
    acts = term.kind in FELT and (0 < effect < term.start or effect == term.end) and term.end - term.start < 2
    follows_link = term.start in clause.ending and clause.ending[term.start].name == "link"
    return acts and clause.mentions_complaint and (follows_link or not clause.has("any", "alongside", "and"))


def supported(clause: Clause, asks: list[Ask]) -> list[Ask]:
    """Give up the asks that may really be about something else in the clause."""
    nouns = [term for term in clause.terms if term.kind in THINGS or term.kind == UNKNOWN]
    if not any(term.kind == UNKNOWN for term in nouns):
        return asks
    # "Is the incision red or swollen?" is all about something unknown.
    if nouns[0].kind == UNKNOWN and nouns[0].definite and not (clause.other_people or clause.has("and")):
        return [NOT_UNDERSTOOD]
    # So is "any change in the size or feeling of the mole".
    if nouns[-1].kind == UNKNOWN and nouns[-1].definite and nouns[0].name == "changed":
        return [NOT_UNDERSTOOD]
    if not (asks or clause.mentions_complaint):
        return [NOT_UNDERSTOOD]
    return [NOT_UNDERSTOOD if _is_inferred(clause, ask) else ask for ask in asks]


def _is_inferred(clause: Clause, ask: Ask) -> bool:
    """Say whether an ask is of the complaint or of medicines, though the clause does not name them."""
    if ask.frame == HAS:
        return ask.topic in ("medicine", "painkiller") and not (
            clause.own or clause.has("painkiller", *_BROAD)
        )
    general = (
        (ask.topic in (COMPLAINT, ANYTHING) or ask.frame == PLACE)
        and ask != OPEN
        and ask.frame != "spreads"
        and not clause.other_people
    )
    # "Any pain" may be another pain.
    return general and not (
        clause.has("it", "that") or any(term.definite or " " in term.name for term in clause.own)
    )
