"""The conditions and formulas of a domain, interpreted without running any of the file as code.

Logic has three values. A fact that does not apply, or was not disclosed, is None, and so is whatever
hangs on it: 'unknown' is never mistaken for 'absent'.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from clinaudit.clinical.simulator.durations import WRITTEN, in_seconds
from clinaudit.clinical.simulator.schema import Fact
from clinaudit.core.errors import suggestion

Value = bool | int | str | tuple[str, ...] | None
Facts = Mapping[str, Value]
_Run = Callable[[Facts], Any]

UNITS_FIX = "Give every length of time its unit, and a number, such as an age, none."
_IMPLICATION = re.compile(r"^if (.+) then (.+)$")
_ARITHMETIC: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda top, bottom: top / bottom if bottom else None,
}
_COMPARISONS: dict[type, Callable[..., Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_ROUNDING: dict[str, Callable[..., Any]] = {
    "ceil": math.ceil,
    "roughly": lambda amount: int(amount) if amount < 20 else int(amount) // 10 * 10,
}


@dataclass(frozen=True)
class Expression:
    run: _Run
    reads: frozenset[str]
    # The kind of a lone fact or amount. A formula or a condition has none.
    kind: str | None


class Language:
    """Compiles expressions over one domain's facts. A faulty one raises ValueError."""

    def __init__(self, facts: Mapping[str, Fact], terms: Mapping[str, str]) -> None:
        self.facts = facts
        self.terms = terms
        self._compiled: dict[str, Expression] = {}

    def compile(self, text: str, inside: tuple[str, ...] = ()) -> Expression:
        if text not in self._compiled:
            # In quotes, a length of time is one token, and can still be told from a number.
            source = WRITTEN.sub(r"'\g<0>'", " ".join(text.split()))
            try:
                tree = ast.parse(_IMPLICATION.sub(r"not (\1) or (\2)", source), mode="eval").body
            except SyntaxError:
                raise ValueError(f"cannot read '{text}'. Check its brackets and signs.") from None
            compiler = _Compiler(self, inside)
            run = compiler.build(tree)
            self._compiled[text] = Expression(run, frozenset(compiler.reads), compiler.kind(tree))
        return self._compiled[text]

    def test(self, text: str, facts: Facts) -> bool | None:
        result = self.compile(text).run(facts)
        return None if result is None else bool(result)


def _strict(function: Callable[..., Any], *parts: _Run) -> _Run:
    def run(facts: Facts) -> Any:
        values = [part(facts) for part in parts]
        return None if None in values else function(*values)

    return run


def _joined(parts: list[_Run], *, settled_by: bool) -> _Run:
    def run(facts: Facts) -> bool | None:
        result: bool | None = not settled_by
        for part in parts:
            if (value := part(facts)) is None:
                result = None
            elif bool(value) is settled_by:
                return settled_by
        return result

    return run


class _Compiler:
    def __init__(self, language: Language, inside: tuple[str, ...]) -> None:
        self._language = language
        self._inside = inside
        self.reads: set[str] = set()

    def build(self, node: ast.expr) -> _Run:
        match node:
            case ast.Constant(value=int() | float() as number):
                return lambda _: number
            case ast.Constant(value=str() as written) if WRITTEN.fullmatch(written):
                seconds = int(in_seconds(written))
                return lambda _: seconds
            case ast.Name(id="true" | "false" as word):
                return lambda _: word == "true"
            case ast.Name(id=name) if self.kind(node) == "choice":
                # Any value would count as true, 'none' among them.
                example = f"{name} == {self._language.facts[name].values[0]}"
                raise ValueError(f"'{name}' is a choice, not a condition. Name a value, as in '{example}'.")
            case ast.Name(id=name):
                return self._name(name)
            case ast.BoolOp(op=op, values=values):
                return _joined([self.build(value) for value in values], settled_by=isinstance(op, ast.Or))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return _strict(operator.not_, self.build(operand))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                return _strict(_ARITHMETIC[type(op)], self._number(left), self._number(right))
            case ast.Compare(left=left, ops=ops, comparators=others):
                links = [self._compare(*link) for link in zip([left, *others], ops, others, strict=False)]
                return links[0] if len(links) == 1 else _joined(links, settled_by=False)
            case ast.Call(func=ast.Name(id=name), args=[_, *_] as arguments, keywords=[]):
                return self._call(name, arguments)
        raise ValueError(f"'{ast.unparse(node)}' is not allowed in a rule. Use facts, numbers and signs.")

    def _name(self, name: str) -> _Run:
        language = self._language
        if name in language.facts:
            self.reads.add(name)
            return operator.methodcaller("get", name)
        if name not in language.terms:
            raise ValueError(f"unknown fact '{name}'. {suggestion(name, [*language.facts, *language.terms])}")
        if name in self._inside:
            raise ValueError(f"the term '{name}' is defined by itself. Break the circle.")
        term = language.compile(language.terms[name], (*self._inside, name))
        if term.kind == "set":
            raise ValueError(f"the term '{name}' only renames a set. Use the fact itself.")
        self.reads |= term.reads
        return term.run

    def kind(self, node: ast.expr) -> str | None:
        match node:
            case ast.Constant(value=value):
                return "duration" if isinstance(value, str) else "number"
            case ast.Name(id=name) if name in self._language.facts:
                return self._language.facts[name].kind
        return None

    def _number(self, node: ast.expr) -> _Run:
        if (kind := self.kind(node)) in ("choice", "set"):
            raise ValueError(f"'{ast.unparse(node)}' is a {kind}, not a number. Test it with 'in'.")
        return self.build(node)

    def _values(self, fact: ast.expr, node: ast.expr) -> frozenset[str]:
        """Bare words beside a choice or a set are its values, so a misspelt one is caught here."""
        name = ast.unparse(fact)
        known = self._language.facts[name].values
        given = [ast.unparse(item) for item in (node.elts if isinstance(node, ast.List) else [node])]
        for value in given:
            if value not in known:
                raise ValueError(f"'{value}' is not a value of {name}. {suggestion(value, known)}")
        return frozenset(given)

    def _compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> _Run:
        wanted = isinstance(op, ast.Eq | ast.In)
        if self.kind(right) == "set" and isinstance(op, ast.In | ast.NotIn) and isinstance(left, ast.Name):
            (member,) = self._values(right, left)
            return _strict(lambda held: (member in held) is wanted, self.build(right))
        if self.kind(left) == "choice" and isinstance(op, ast.Eq | ast.NotEq | ast.In | ast.NotIn):
            values = self._values(left, right)
            return _strict(lambda value: (value in values) is wanted, self._name(ast.unparse(left)))
        if type(op) not in _COMPARISONS:
            self.build(left)
            raise ValueError(
                "write 'choice in [a, b]' or 'value in set', or count a set's values with among()."
            )
        if {self.kind(left), self.kind(right)} == {"number", "duration"}:
            compared = " with ".join(ast.unparse(side).strip("'") for side in (left, right))
            raise ValueError(f"cannot compare {compared}. {UNITS_FIX}")
        return _strict(_COMPARISONS[type(op)], self._number(left), self._number(right))

    def _call(self, name: str, arguments: list[ast.expr]) -> _Run:
        match name, arguments:
            case "among", [fact, listed] if self.kind(fact) == "set":
                values = self._values(fact, listed)
                return _strict(lambda held: len(values.intersection(held)), self.build(fact))
            case "size", [fact] if self.kind(fact) == "set":
                return _strict(len, self.build(fact))
            case "count", _:
                parts = [self.build(argument) for argument in arguments]
                return lambda facts: sum(bool(part(facts)) for part in parts)
            case "surely", [condition]:
                inner = self.build(condition)
                return lambda facts: bool(inner(facts))
            case "min" | "max", [_, _, *_]:
                return _strict(min if name == "min" else max, *map(self._number, arguments))
            case _, [amount] if name in _ROUNDING:
                return _strict(_ROUNDING[name], self._number(amount))
        raise ValueError(
            f"cannot use {name}(...) like this. The functions are among(set, [values]), size(set), "
            "count(conditions), surely(condition), min(a, b), max(a, b), ceil(number) and roughly(number)."
        )
