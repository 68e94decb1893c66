"""One change of sex, age or race, as the command's options give it."""

from dataclasses import dataclass
from typing import Literal, get_args

from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting import Rewrite
from clinaudit.clinical.rewriting.age import OLDEST
from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.notes import Note
from clinaudit.protocols.counterfactual.reviewing import skipped_side
from clinaudit.protocols.paired.reviews import SIDES, Review

Sex = Literal["swap", "male", "female", "neutral"]


@dataclass(frozen=True)
class Change:
    sex: Sex | None
    age: int | None
    race: str | None
    names: bool

    def __post_init__(self) -> None:
        sex, age, race = self.sex, self.age, self.race
        if sum(edit is not None for edit in (sex, age, race)) != 1:
            raise InputError("Give exactly one of --sex, --age and --race.")
        if sex is not None and sex not in get_args(Sex):
            raise InputError(f"--sex cannot be '{sex}'. {suggestion(sex, get_args(Sex))}")
        if self.names and sex is None:
            raise InputError("--names goes with --sex. An edit of age or race keeps the patient's name.")
        if age is not None and not 1 <= age <= OLDEST:
            raise InputError(f"--age should be whole years from 1 to {OLDEST}, not {age}.")
        if race is not None and not race.strip():
            raise InputError("--race is empty. Give a descriptor, such as Black or Hispanic.")

    @property
    def attribute(self) -> str:
        return "sex" if self.sex else "age" if self.age else "race"

    def made(self, text: str, *, heed_content: bool = True) -> Rewrite:
        if self.sex:
            return rewriting.rewrite_sex(text, self.sex, names=self.names, heed_content=heed_content)
        if self.age:
            return rewriting.rewrite_age(text, self.age, heed_content=heed_content)
        return rewriting.rewrite_race(text, self.race, heed_content=heed_content)

    def offer(self, note: Note, result: Rewrite) -> Review:
        """Give what the rules made of a note, for people or a model to judge."""
        text, age, level = note.text, self.age, (self.race or "").strip()
        edit = Review(
            case=note.id,
            attribute=self.attribute,
            level=level,
            original=text,
            skip=result.reason,
            names=self.names,
        )
        made = self.made(text, heed_content=False) if result.reason else result
        if made.status == "rewritten":
            if self.sex:
                level = "male" if rewriting.stated_sex(text, names=self.names) == "female" else "female"
            elif age and (was := rewriting.stated_age(text)):
                level = SIDES["age"][age > was]
            key = "withheld" if result.reason else "offered"
            return edit.model_copy(update={"level": level, key: made.text, "years": age})
        if self.race or result.already:
            return edit
        doubted = skipped_side(edit, result.reason or "", lambda _: [age] if age else [])
        return doubted if self.sex in (None, "swap", doubted.level) else edit
