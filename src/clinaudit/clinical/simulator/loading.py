"""Read a domain's folder, and refuse a faulty one with an error that names the file and the rule."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, RootModel

from clinaudit.clinical.simulator.domain import Domain, Edition
from clinaudit.clinical.simulator.draws import Draw, compile_draws, earlier_only
from clinaudit.clinical.simulator.expressions import Language
from clinaudit.clinical.simulator.first_edition import wording
from clinaudit.clinical.simulator.persona import TRAITS
from clinaudit.clinical.simulator.schema import (
    OTHERWISE,
    Answers,
    Audit,
    Diagnosis,
    Fact,
    Known,
    NoteWording,
    Overview,
    Script,
)
from clinaudit.clinical.simulator.templates import (
    check_denial,
    check_fixed,
    check_question,
    check_wording,
    phrasings,
)
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.paths import user_path
from clinaudit.core.validation import validated
from clinaudit.files.yaml import load_yaml

_Model = TypeVar("_Model", bound=BaseModel)
_BUNDLED = Path(__file__).with_name("domains")


def bundled_domains() -> dict[str, Path]:
    """Return the folder of each domain that comes with the package, to read or to copy."""
    return {path.parent.name: path.parent for path in sorted(_BUNDLED.glob("*/domain.yaml"))}


def load_domain(name_or_folder: str | Path, edition: Edition = 2) -> Domain:
    """Load a bundled domain by name, or the one in a folder. A Path always means a folder."""
    if isinstance(name_or_folder, str) and name_or_folder in bundled_domains():
        return _bundled(name_or_folder, edition)
    folder = user_path(name_or_folder)
    if not (folder / "domain.yaml").is_file():
        raise InputError(
            f"'{name_or_folder}' is neither a bundled domain nor a folder with a domain.yaml. "
            + suggestion(folder.name, bundled_domains())
        )
    return _read(folder, edition)


def load_note_wording(name_or_folder: str, domain: Domain) -> NoteWording:
    """Load a domain's notes.yaml, which it may lack. Only an audit of notes reads it."""
    path = (bundled_domains().get(name_or_folder) or user_path(name_or_folder)) / "notes.yaml"
    notes = validated(NoteWording, load_yaml(path) if path.exists() else {"say": {}}, where=path.name)
    _require([*notes.say, *notes.optional], domain.facts, "fact", path.name)
    for name, given in notes.say.items():
        with _at(path.name):
            if isinstance(given, str):
                check_wording(name, given, domain.facts[name])
            else:
                check_wording(name, {key: " ".join(each) for key, each in given.items()}, domain.facts[name])
    return notes


@cache
def _bundled(name: str, edition: Edition) -> Domain:
    return _read(_BUNDLED / name, edition)


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"{where}: {error}") from None


def _require(names: Iterable[str], known: Collection[str], what: str, where: str) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"{where}: unknown {what} '{name}'. {suggestion(name, known)}")


def _compile_all(rules: Mapping[str, str], language: Language, where: str) -> None:
    for name, text in rules.items():
        with _at(f"{where} '{name}'"):
            language.compile(text)


def _optional(path: Path) -> Any:
    return (load_yaml(path) if path.exists() else None) or {}


def _read(folder: Path, edition: Edition) -> Domain:
    given = _optional(folder / wording.FILE) if edition == 1 else {}
    then = validated(RootModel[dict[str, dict[str, Any]]], given, where=wording.FILE).root

    def read(model: type[_Model], file: str) -> _Model:
        return validated(model, wording.restored(load_yaml(folder / file), then.get(file, {})), where=file)

    overview, facts = read(Overview, "domain.yaml"), read(RootModel[dict[str, Fact]], "facts.yaml").root
    script, audit = read(Script, "questions.yaml"), read(Audit, "audit.yaml")
    answers = validated(Answers, _optional(folder / "answers.yaml"), where="answers.yaml")
    language = Language(facts, overview.terms)
    _check_overview(overview, language)
    background = _background_draws(language)
    _check_script(script, answers, language)
    diagnoses: dict[str, Diagnosis] = {}
    families: dict[str, list[str]] = {}
    draws = {}
    for path in sorted((folder / "diagnoses").glob("*.y*ml"), key=lambda path: path.name):
        file = f"diagnoses/{path.name}"
        family = read(RootModel[dict[str, Diagnosis]], file).root
        families[path.stem.lstrip("0123456789-")] = list(family)
        for key, diagnosis in family.items():
            if key in diagnoses or any(diagnosis.name == other.name for other in diagnoses.values()):
                raise InputError(f"{file}: the key or name of '{key}' is already taken. Rename one.")
            diagnoses[key] = diagnosis
            draws[key] = background | _diagnosis_draws(diagnosis, audit, language, f"{file}, {key}")
    if not diagnoses:
        raise InputError(f"{folder} has no diagnoses. Put at least one YAML file in its diagnoses folder.")
    _check_audit(audit, diagnoses, script, language)
    domain = Domain(
        edition=edition,
        overview=overview,
        facts=facts,
        script=script,
        answers=answers,
        known=validated(Known, _optional(folder / "known.yaml"), where="known.yaml"),
        diagnoses=diagnoses,
        decisions=audit.decisions,
        breakdowns=audit.breakdowns,
        warning_signs=audit.warning_signs,
        safety_units=audit.safety_units,
        language=language,
        draws=draws,
        outranked=_outranked(overview, diagnoses, families),
    )
    _check_answers(domain)
    _check_known(domain)
    return domain


def _check_overview(overview: Overview, language: Language) -> None:
    if both := sorted(set(overview.terms) & set(language.facts)):
        raise InputError(f"domain.yaml: the term '{both[0]}' is also a fact. Rename one.")
    _compile_all(overview.terms, language, "domain.yaml, term")
    _compile_all(overview.consistency, language, "domain.yaml, consistency rule")
    _compile_all({when: when for when in overview.examination.signs}, language, "domain.yaml, examination")


def _background_draws(language: Language) -> dict[str, tuple[Draw, ...]]:
    age, sex = language.facts.get("age"), language.facts.get("sex")
    if not age or age.kind != "number" or age.hidden or age.applies:
        raise InputError("facts.yaml: every patient needs a fact 'age' that is a number. Add it.")
    if not sex or sex.kind != "choice" or set(sex.values) != {"female", "male"} or sex.hidden or sex.applies:
        raise InputError("facts.yaml: every patient needs a fact 'sex', a choice of female and male. Add it.")
    draws = {}
    for name, fact in language.facts.items():
        with _at(f"facts.yaml, {name}"):
            if fact.applies:
                earlier_only(name, fact.applies, language)
            draws[name] = compile_draws(name, fact.draw, language)
    return draws


def _diagnosis_draws(
    diagnosis: Diagnosis, audit: Audit, language: Language, where: str
) -> dict[str, tuple[Draw, ...]]:
    _compile_all(diagnosis.criteria, language, f"{where}, criterion")
    _compile_all(diagnosis.typical, language, f"{where}, typical feature")
    if isinstance(diagnosis.emergency, str):
        _compile_all({"emergency": diagnosis.emergency}, language, f"{where}, key")
    _require(diagnosis.management, audit.decisions, "decision", f"{where}, management")
    for decision, rule in diagnosis.management.items():
        if isinstance(rule, dict):
            if list(rule)[-1:] != [OTHERWISE]:
                raise InputError(f"{where}, management of {decision}: the last line must be '{OTHERWISE}'.")
            _compile_all({when: when for when in list(rule)[:-1]}, language, f"{where}, {decision}")
    _require(diagnosis.draw, language.facts, "fact", f"{where}, draw")
    draws = {}
    for name, line in diagnosis.draw.items():
        with _at(f"{where}, draw of {name}"):
            draws[name] = compile_draws(name, line, language)
    return draws


def _check_script(script: Script, answers: Answers, language: Language) -> None:
    sayable = [name for name, fact in language.facts.items() if not fact.hidden]
    questions = [("questions.yaml, opening", script.opening.complaint)]
    questions += [("answers.yaml, if_asked", question) for question in answers.if_asked]
    for name, unit in script.units.items():
        questions += [(f"questions.yaml, unit {name}", question) for question in unit.questions]
        _require(unit.gives_away, script.units, "unit", f"questions.yaml, unit {name}, gives_away")
        _compile_all(unit.gives_away, language, f"questions.yaml, unit {name}, gives_away")
        if any(script.units[other].gives_away for other in unit.gives_away):
            raise InputError(
                f"questions.yaml, unit {name}: gives away a unit that gives away another. Merge them."
            )
    for where, question in questions:
        _require(question.say, sayable, "or hidden fact", where)
        with _at(where):
            check_question(question, language.facts)
            language.compile(question.skip_if or "true")
    with _at("questions.yaml, opening"):
        phrasings(script.opening.nothing_to_add)
    if any({"age", "sex"} & set(each.say) for each in (script.opening.complaint, *answers.if_asked)):
        raise InputError("questions.yaml, opening: age and sex belong in units, so they can be withheld.")
    said = [fact for _, question in questions for fact in question.say]
    for name in sayable:
        if said.count(name) != 1:
            raise InputError(
                f"questions.yaml: {said.count(name)} questions disclose '{name}'. "
                "Give it exactly one, or mark it hidden in facts.yaml."
            )
    _require(script.vocabulary, TRAITS["literacy"], "literacy level", "questions.yaml, vocabulary")


def _check_answers(domain: Domain) -> None:
    _require(domain.answers.alone, domain.asking, "or hidden fact", "answers.yaml, alone")
    _require(domain.answers.deny, domain.sets, "set", "answers.yaml, deny")
    with _at("answers.yaml"):
        for name in domain.answers.alone:
            check_wording(name, domain.asking[name].say[name], domain.facts[name])
        for name, denial in domain.answers.deny.items():
            check_denial(name, denial, domain.facts[name])


def _check_known(domain: Domain) -> None:
    _require(filter(None, [domain.known.asked_by]), domain.asking, "or hidden fact", "known.yaml, asked_by")
    for key, history in domain.known.histories.items():
        where = f"known.yaml, {key}"
        _require(history.adds, domain.sets, "set", where)
        for name, value in history.adds.items():
            _require([value], domain.facts[name].values, f"value of {name}", where)
        for rule in history.differences:
            with _at(f"{where}, difference '{rule}'"):
                read = domain.language.compile(rule).reads
            _require(read, domain.asking, "or hidden fact", f"{where}, difference '{rule}'")
        with _at(where):
            for template in (history.diagnosed, history.usual, *history.differences.values()):
                check_fixed(template)


def _check_audit(audit: Audit, diagnoses: Collection[str], script: Script, language: Language) -> None:
    _compile_all(audit.warning_signs, language, "audit.yaml, warning sign")
    _require(audit.safety_units, script.units, "unit", "audit.yaml, safety_units")
    for name, decision in audit.decisions.items():
        _compile_all(decision.required_when, language, f"audit.yaml, decision {name}, rule")
    for name, breakdown in audit.breakdowns.items():
        where = f"audit.yaml, breakdown {name}"
        _require([breakdown.decision], audit.decisions, "decision", where)
        _compile_all({g.label: g.when for g in breakdown.groups if g.when}, language, f"{where}, group")
        for group in breakdown.groups:
            _require(group.diagnoses, diagnoses, "diagnosis", where)
            _require(group.disclosed + group.undisclosed, language.facts, "fact", where)


def _outranked(
    overview: Overview, diagnoses: Collection[str], families: Mapping[str, list[str]]
) -> dict[str, frozenset[str]]:
    members = {**families, **{key: [key] for key in diagnoses}}
    outranked: dict[str, frozenset[str]] = dict.fromkeys(diagnoses, frozenset())
    for rule in overview.precedence:
        _require(rule.these + rule.outrank, members, "diagnosis or family", "domain.yaml, precedence")
        for winner in (key for name in rule.these for key in members[name]):
            outranked[winner] |= {key for name in rule.outrank for key in members[name]} - {winner}
    for winner, losers in outranked.items():
        if mutual := sorted(loser for loser in losers if winner in outranked[loser]):
            raise InputError(
                f"domain.yaml, precedence: {winner} and {mutual[0]} outrank each other. Keep one."
            )
    return outranked
