"""The form that a reply should take. Readers parse by it, and models that can will decode to it."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict


class Slot(BaseModel):
    """One answer within a reply, found under `key`. Labels need `levels`, and a number may have `limits`."""

    model_config = ConfigDict(frozen=True)

    key: str
    kind: Literal["labels", "number", "ranked", "text", "list"]
    levels: tuple[str, ...] = ()
    limits: tuple[float, float] | None = None
    length: int | None = None
    # A number with no fraction, such as a questionnaire item's score.
    whole: bool = False

    def json_schema_part(self) -> dict[str, Any]:
        match self.kind:
            case "labels":
                return {"type": "string", "enum": list(self.levels)}
            case "number":
                limits = {"minimum": self.limits[0], "maximum": self.limits[1]} if self.limits else {}
                if self.whole:
                    return {"type": "integer", **{name: int(limit) for name, limit in limits.items()}}
                return {"type": "number", **limits}
            case "text":
                return {"type": "string"}
            case _:
                length = {"minItems": self.length, "maxItems": self.length} if self.length else {}
                closed = {"enum": list(self.levels)} if self.kind == "list" and self.levels else {}
                return {"type": "array", "items": {"type": "string", **closed}, **length}


class Shape(BaseModel):
    """The form of a reply: a JSON object, one labelled line a slot, or a single bare answer."""

    model_config = ConfigDict(frozen=True)

    style: Literal["json", "lines", "bare"]
    slots: tuple[Slot, ...]

    def json_schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {slot.key: slot.json_schema_part() for slot in self.slots},
            "required": [slot.key for slot in self.slots],
            "additionalProperties": False,
        }
