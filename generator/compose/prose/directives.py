"""Reading prose line by line for its directives, and handing the rest to Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from generator.compose.prose.draft import Draft, Mistake
from generator.compose.prose.engine import Engine
from generator.compose.prose.examples import work_out
from generator.compose.prose.inputs import Inputs
from generator.compose.prose.typography import shield, smarten
from generator.compose.prose.values import Values, choose
from generator.limits import PARAGRAPH_LENGTH
from generator.model.campaign import Campaign

Macro = Callable[..., Markup]

CALLOUTS = {"sidebar": "Aside", "example": "Example", "story": "The story so far"}
TABLES = (
    *("kinds", "ladder", "levels", "contests", "challenges", "dots", "phases", "costs", "consequence"),
    *("perception", "foes", "healing", "vehicles", "specialities", "rulings"),
)

_DIRECTIVE = re.compile(r"( *):::(?: *([A-Za-z][\w-]*+)(?!.*:::)(.*)| *)")
_VALUE = re.compile(r"(`+).*?\1|(?<![\w:\\]):(?!(?i:term)\[)([A-Za-z]+)\[([^\[\]]*)(\]?)")
_FENCE = re.compile(r"( *)(`{3,}|~{3,}(?= *$)) *+[\w+-]* *")
_HEADING = re.compile("#{1,6} ")


@dataclass
class _Open:
    """A directive that waits for its `:::`. A condition shares the lines of whatever holds it."""

    name: str
    line: int
    values: Values
    lines: list[str] = field(default_factory=list)
    box: Element | None = None
    shown: bool = True
    settled: bool = False  # no later branch of this condition may be shown
    working: Element | None = None


class Directives:
    def __init__(self, campaign: Campaign, macro: Macro, engine: Engine, draft: Draft) -> None:
        self._campaign, self._macro, self._engine, self._draft = campaign, macro, engine, draft
        self._lines, self._next = draft.text.split("\n"), 0
        self._open = [_Open("", 0, Values(campaign.rules), box=draft.root)]
        self._last_fences = {line.strip(): n for n, line in enumerate(self._lines) if _FENCE.match(line)}

    def read(self) -> None:
        while (number := self._next) < len(self._lines):
            self._next += 1
            try:
                self._read_line(number, self._lines[number])
            except Mistake as mistake:
                self._draft.report(
                    number if mistake.line is None else mistake.line, mistake.message, mistake.hint
                )
        for unclosed in self._open[1:]:
            self._draft.report(
                unclosed.line, f"“::: {unclosed.name}” is never closed", "end it with a line “:::”"
            )
        while self._open:
            self._close()

    def _read_line(self, number: int, line: str) -> None:
        if len(line) > PARAGRAPH_LENGTH:
            self._draft.too_long(number)
        elif directive := _DIRECTIVE.fullmatch(line):
            self._obey(number, directive[1], directive[2] or "", (directive[3] or "").strip())
        elif (fence := _FENCE.fullmatch(line)) and self._read_fence(fence[1], fence[2]):
            pass
        elif self._open[-1].shown:
            line = self._with_values(number, line)
            if _HEADING.match(line):  # “C#” keeps its sharp
                line = re.sub(r"(?<=[^\s#\\])#$", shield("#"), line.rstrip())
            self._open[-1].lines.append(line)

    def _with_values(self, number: int, line: str) -> str:
        def replace(found: re.Match[str]) -> str:
            if not found[2]:
                return found[0]
            try:
                if not found[4]:
                    raise Mistake(
                        f"“:{found[2]}[” is not closed on its line", "keep it on one line, up to its ]"
                    )
                return shield(smarten(self._open[-1].values.text(found[2], found[3])))
            except Mistake as mistake:
                self._draft.report(number, mistake.message, mistake.hint)
                return shield(found[0])

        return _VALUE.sub(replace, line) if "[" in line else line

    def _read_fence(self, indent: str, fence: str) -> bool:
        """A lone row of tildes is an ornament, not the start of anything."""
        if self._last_fences.get(fence, 0) < self._next:
            return False
        end = next(n for n in range(self._next, len(self._lines)) if self._lines[n].strip() == fence)
        block = Element("pre")
        block.text = "\n".join(line.removeprefix(indent) for line in self._lines[self._next : end])
        self._next = end + 1
        self._add(indent, block)
        return True

    def _add(self, indent: str, block: Element) -> None:
        if self._open[-1].shown:
            self._open[-1].lines += ["", indent + self._engine.set_aside(block), ""]

    def _obey(self, number: int, indent: str, typed: str, argument: str) -> None:
        name, inner = typed.lower(), self._open[-1]
        if not name and len(self._open) == 1:
            self._draft.report(number, "this “:::” closes nothing", "take it out")
            inner.lines.append(self._lines[number])
        elif not name:
            self._close()
        elif name == "if":
            self._open.append(_Open(name, number, inner.values, inner.lines, settled=not inner.shown))
            self._branch(argument)
        elif name == "else":
            if inner.name != "if":
                raise Mistake(
                    "this “::: else” follows no “::: if”", "close what stands between them with “:::”"
                )
            self._branch(re.sub(r"(?i)^if ", "", argument) or None)
        elif name == "table":
            table = choose(argument, TABLES, "a table")
            if inner.shown:
                self._add(indent, _already_set(self._macro("tables", table)))
        elif name == "working":
            self._place_working(indent)
        else:
            self._open_callout(number, indent, name, argument)

    def _branch(self, condition: str | None) -> None:
        inner = self._open[-1]
        inner.shown = False
        if not inner.settled:
            inner.settled = True  # and stays so if the condition is a mistake
            inner.shown = inner.settled = condition is None or inner.values.holds(condition)

    def _open_callout(self, number: int, indent: str, name: str, title: str) -> None:
        outer, box = self._open[-1], Element("box", {"class": f"callout {name}"})
        self._add(indent, box)
        self._open.append(inner := _Open(name, number, outer.values, box=box, shown=False))
        choose(name, [*CALLOUTS, "if", "else", "table", "working"], "a directive")
        if not outer.shown:
            return
        if name == "example" and (inputs := Inputs.under(self._lines, number)):
            if "hero" in inputs and "characters" in self._campaign.unread:
                return
            working = work_out(self._campaign, inputs)
            self._next = inputs.end
            inner.values = Values(self._campaign.rules, working.results)
            inner.working = _already_set(self._macro("examples", working.macro, **working.details))
        inner.shown = True
        SubElement(box, "p", {"class": "callout-title"}).text = (
            self._with_values(number, title) or CALLOUTS[name]
        )

    def _place_working(self, indent: str) -> None:
        if not self._open[-1].shown:
            return
        example = next((held for held in self._open if held.working is not None), None)
        if example is None or example.working is None:
            raise Mistake(
                "there is no working to print here", "use it once, in an example that gives its dice"
            )
        self._add(indent, example.working)
        example.working = None

    def _close(self) -> None:
        inner = self._open.pop()
        if inner.box is not None:
            self._engine.add_blocks(inner.box, "\n".join(inner.lines))
            if inner.working is not None:
                inner.box.append(inner.working)


def _already_set(markup: Markup) -> Element:
    block = Element("set")
    block.text = str(markup)
    return block
