"""A committee's pack, from one run or several. It holds no case text and no replies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from clinaudit.audit.export.command import Export
from clinaudit.audit.export.destination import is_empty
from clinaudit.audit.export.sharing import Sharing
from clinaudit.audit.released_notices import as_notice
from clinaudit.audit.report.command import concluded
from clinaudit.audit.report.stored_run import StoredRun, opened_run
from clinaudit.core.characters import encodable, printable, throughout
from clinaudit.core.errors import InputError
from clinaudit.core.notices import is_warning
from clinaudit.core.paths import user_path
from clinaudit.files.spreadsheets import Book
from clinaudit.files.writing import write_bytes
from clinaudit.narrative.sentences import counted, in_a_list
from clinaudit.narrative.summary import summary_of
from clinaudit.protocols.common.accounting import count_calls
from clinaudit.reporting.pack.decision_sheet import decision_sheets
from clinaudit.reporting.pack.evidence import NO_CLAIM, Audit, System, report_name
from clinaudit.reporting.pack.hazard_log import JUDGEMENTS, hazard_rows
from clinaudit.reporting.pack.model_card import model_card
from clinaudit.reporting.page import report_html
from clinaudit.store.history import studies_run

SHEET, HAZARDS = "decision-sheet.html", "hazard-log.xlsx"
_Folder = str | PathLike[str]


def export_pack(
    folders: _Folder | Sequence[_Folder], out: _Folder | None = None, *, system: str | None = None
) -> Export:
    """Write a decision sheet, a hazard log and model cards for these runs to `out`, which must be new or empty.

    Models are matched across runs by name. Give `system` to treat every run's one model as the product of that name.
    """
    given = [folders] if isinstance(folders, str | PathLike) else folders
    paths = list({path.resolve(): path for path in map(user_path, given)}.values())
    if not paths:
        raise InputError("Name at least one run folder.")
    if len(paths) > 1 and not out:
        raise InputError("A pack of several runs needs a folder of its own. Name one with --out.")
    if system is not None and not system.strip():
        raise InputError("--system is empty. Give the product's name, or leave the option out.")
    target = user_path(out) if out else paths[0] / "pack"
    if not is_empty(target):
        raise InputError(
            f"{target} is in use. People write in a pack, so nothing in it is replaced. Move it, or give --out a new "
            "or empty folder."
        )
    files, by_name = dict[str, bytes](), dict[str, list[Audit]]()
    for number, path in enumerate(paths, start=1):
        with opened_run(path) as run:
            audits, report = _audits(run, number)
        if system and len(audits) > 1:
            raise InputError(
                f"--system names one product, but {path} audited {in_a_list(list(audits))}. Leave it out, and each "
                "gets its own sheet."
            )
        files[report_name(number)] = encodable(report).encode()
        for name, audit in audits.items():
            by_name.setdefault(system or name, []).append(audit)
    systems = [throughout(System(name, audits), printable) for name, audits in by_name.items()]
    files |= {SHEET: decision_sheets(systems).encode(), HAZARDS: _hazard_log(systems)}
    for number, each in enumerate(systems, start=1):
        files["model-card.xml" if len(systems) == 1 else f"model-card-{number}.xml"] = model_card(
            each
        ).encode()
    for name, content in files.items():
        write_bytes(target / name, content)
    return Export(target, [target / name for name in sorted(files)], list(_notices(systems, paths, target)))


def _audits(run: StoredRun, number: int) -> tuple[dict[str, Audit], str]:
    """Give the run as it concerns each of its systems, by name, and its report without text."""
    whole, facts = concluded(run)
    sharing = Sharing(run)
    shared, facts = sharing.analysis(whole), sharing.facts(facts)
    summary = summary_of(replace(shared, headline=whole.headline), facts.gates, facts.calls)
    conclusions = {each.model: each for each in summary.conclusions}
    warnings = [as_notice(each).shared() for each in whole.notices if is_warning(each)]
    limits, shown = _when_limits_were_set(run), [sharing.unnamed(each.fact) for each in warnings if each]
    audits = {}
    for model in whole.scope.systems:
        name = sharing.unnamed(model)
        own = [each for each in shared.findings if each.model == name]
        alone = replace(shared, findings=own, scope=replace(shared.scope, systems=[name]))
        # Two tables whose file names are withheld must not be taken for one system.
        audits[name if name == model else f"the system of audit {number}"] = Audit(
            number,
            facts.protocol,
            facts.alpha,
            replace(summary, in_100=summary_of(alone, [], facts.calls).in_100),
            conclusions[name],
            own,
            [each for each in facts.gates if each.model in (name, None)],
            count_calls(each for each in run.observations if each.model == model),
            [
                e.answered_by
                for e in facts.usage
                if e.model == name and e.answered_by and e.answered_by != name
            ],
            name in facts.simulated,
            limits,
            shown,
            warnings.count(None),
        )
    return audits, report_html(shared, facts)


def _when_limits_were_set(run: StoredRun) -> str:
    study, earlier = run.analyser.study, studies_run(run.record)
    keys = study.analysis_keys
    now = study.model_dump(mode="json", include=set(keys), exclude_none=True)
    own = study.model_dump(include=set(keys), exclude_defaults=True).keys()
    # A key that an earlier release did not have stood at its default.
    defaults = {key: value for key, value in now.items() if key not in own}
    if changed := [
        key for key in keys if any((defaults | each).get(key) != now.get(key) for each in earlier)
    ]:
        return f"The limits were NOT all set beforehand: the study's {in_a_list(changed)} changed after the run began."
    if not run.record.document("models"):
        return "The replies were collected elsewhere, so nothing shows that the limits were set before them."
    if own - {"alpha"}:
        return "The study set its limits before the run began, and has not changed them."
    return "The study set no limits of its own. The margins are clinaudit's defaults, which are only conventions."


def _hazard_log(systems: Sequence[System]) -> bytes:
    book, rows = Book(), hazard_rows(systems)
    wrapped, blank = book.style(text_wrap=True), book.style(text_wrap=True, bg_color="#FFF8DC", border=4)
    styles = dict.fromkeys(rows[0], wrapped) | dict.fromkeys(JUDGEMENTS, blank)
    (sheet,) = book.add("hazards", rows, styles, above=[NO_CLAIM, ""])
    for place, column in enumerate(rows[0]):
        sheet.set_column(place, place, {"id": 6, "hazard": 36, "evidence": 80, "limit": 36}.get(column, 20))
    return book.finished()


def _notices(systems: Sequence[System], paths: Sequence[Path], target: Path) -> Iterator[str]:
    for system in systems:
        for audit in system.audits:
            yield f"Audit {audit.number} is {paths[audit.number - 1]}. {system.name}: {audit.conclusion.sentence}"
    if len(systems) > 1:
        yield (
            f"There are {counted(len(systems), 'system')}, each with a page and a card, in this order: "
            f"{', '.join(each.name for each in systems)}."
            + " If they are one product, name it with --system."
            * (len(systems) <= len(paths))
        )
    yield f"Start with {target / SHEET}. The pack holds no case text, and leaves people's judgements blank."
