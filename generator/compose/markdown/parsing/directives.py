"""Reading prose line by line for its directives, and handing the rest to Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from generator.compose.examples.inputs import KEYS, Inputs
from generator.compose.examples.rule_queries import RuleQueries, choose
from generator.compose.examples.working import work_out
from generator.compose.markdown.manuscript import ALREADY_SET, Manuscript, ProseError
from generator.compose.markdown.parsing.block_processors import outdent
from generator.compose.markdown.parsing.engine import Engine
from generator.compose.markdown.parsing.line_marks import (
    BREW_BOXES,
    BREW_OPENING,
    BREW_RUNNING_FOOT,
    LEAD,
    ends_brew,
    is_contents_placeholder,
    without_layout,
)
from generator.compose.markdown.typography import shield, smarten
from generator.limits import PARAGRAPH_LENGTH
from generator.model.campaign import Campaign
from generator.sources.markdown.scanner import fence_mark, quote_depth, scan, unquoted

Macro = Callable[..., Markup]

CALLOUTS = {"sidebar": "Aside", "example": "Example", "story": "The story so far"}
_ADMONITIONS = ("note", "tip", "info", "important", "warning", "caution", "danger")  # as web sites have them
TABLES = (
    *("kinds", "ladder", "levels", "contests", "challenges", "dots", "phases", "costs", "consequence"),
    *("perception", "foes", "healing", "vehicles", "specialities", "rulings"),
)
FIGURES = ("curve", "kinds", "range", "phases", "sheet")
_FROM_THE_RULES = {"table": TABLES, "figure": FIGURES}  # each is a macro in the file of that name

_DIRECTIVE = re.compile(rf"{LEAD}:::(?: *([A-Za-z][\w-]*+)(?!.*:::)(.*)| *)")
_VALUE = re.compile(r"(`+).*?\1|(?<![\w:\\]):(?!(?i:term)\[)([A-Za-z]+)\[([^\[\]]*)(\]?)")
_ADMONITION_FENCE = re.compile(r" *ad-([A-Za-z]+)")
_ADMONITION_SETTING = re.compile(r" *(title|collapse|icon|color):(.*)")


@dataclass
class _Open:
    """A directive that has not been closed yet. A condition shares the lines of whatever holds it."""

    name: str
    line: int
    values: RuleQueries
    lines: list[str] = field(default_factory=list)
    box: Element | None = None
    shown: bool = True
    settled: bool = False  # no later branch of this condition may be shown
    working: Element | None = None
    quotes: int = 0  # how many `>` stand before each line of a box
    last_line: int | None = None  # of a box that is written as a fence


class Directives:
    """The reader that obeys a manuscript's `:::` lines, fences and Homebrewery blocks, and fills in its numbers."""

    def __init__(self, campaign: Campaign, macro: Macro, engine: Engine, manuscript: Manuscript) -> None:
        self._campaign, self._macro, self._engine, self._manuscript = campaign, macro, engine, manuscript
        self._lines, self._next = manuscript.text.split("\n"), 0
        self._open = [_Open("", 0, RuleQueries(campaign.rules), box=manuscript.root)]
        self._scanned = scan(manuscript.text, first=0)
        brew_ends = (line.number for line in self._scanned if ends_brew(line.content))
        self._last_brew_end = max(brew_ends, default=0)  # a “{{” below this line is never closed

    def read(self) -> None:
        """Read every line of the manuscript, and add its blocks to the manuscript's tree."""
        while (number := self._next) < len(self._lines):
            self._next += 1
            try:
                self._read_line(number, unquoted(self._lines[number], self._open[-1].quotes))
            except ProseError as error:
                self._manuscript.report(
                    number if error.line is None else error.line, error.message, error.hint
                )
        while len(self._open) > 1:
            self._close_unclosed()
        self._close()

    def _close_unclosed(self) -> None:
        """Close the innermost directive, and report that the author did not."""
        unclosed = self._open[-1]
        opening, closing = ("{{", "}}") if unclosed.name == "{{" else (f"::: {unclosed.name}", ":::")
        self._manuscript.report(
            unclosed.line, f"“{opening}” is never closed", f"end it with a line “{closing}”"
        )
        self._close()

    def _close_admonition(self, number: int) -> None:
        """Close the box whose fence ends on this line, with any directive left open inside it."""
        while self._open[-1].last_line != number:
            self._close_unclosed()
        self._close()

    def _read_line(self, number: int, line: str) -> None:
        if self._scanned[number].kind == "fence":
            if any(held.last_line == number for held in self._open):
                self._close_admonition(number)
            else:
                self._read_fence(number, line)
        elif len(line) > PARAGRAPH_LENGTH:
            self._manuscript.report_long_paragraph(number)
        elif ":::" in line and (directive := _DIRECTIVE.fullmatch(line)):
            self._obey(number, directive[1], directive[2] or "", (directive[3] or "").strip())
        elif (brew := BREW_OPENING.fullmatch(line)) and self._last_brew_end > number:
            self._open_brew(number, brew[1], brew[2])
        elif self._open[-1].name == "{{" and ends_brew(line):
            if self._open[-1].shown:
                self._keep(number, line.rstrip().removesuffix("}}"))
            self._close()
        elif self._open[-1].shown:
            self._keep(number, line)

    def _keep(self, number: int, line: str) -> None:
        """Keep an ordinary line for Markdown, without other tools' marks for layout."""
        lines = self._open[-1].lines
        if not line and self._manuscript.has_comment_below(number):
            lines += [""] * 3  # which ends a list, as a comment does
        elif lines and is_contents_placeholder(lines[-1], line):
            lines[-1] = ""
        elif (kept := without_layout(line)) is not None:
            self._manuscript.note_addresses(number, kept)
            lines.append(self._with_values(number, kept))

    def _with_values(self, number: int, line: str) -> str:
        """Return the line with each query, such as `:rule[test.target]`, replaced by its answer."""

        def replace(found: re.Match[str]) -> str:
            if not found[2]:
                return found[0]
            try:
                if not found[4]:
                    raise ProseError(
                        f"“:{found[2]}[” is not closed on its line", "keep it on one line, up to its ]"
                    )
                return shield(smarten(self._open[-1].values.text(found[2], found[3])))
            except ProseError as error:
                place = self._manuscript.prose.place_of(number, line[: found.start()])
                self._manuscript.report(place, error.message, error.hint)
                return shield(found[0])

        return _VALUE.sub(replace, line) if "[" in line else line

    def _read_fence(self, number: int, line: str) -> None:
        """Read the fence that this line opens, as code or, for Obsidian's `ad-note` and the like, as a box."""
        end = next(n for n in range(number + 1, len(self._scanned)) if self._scanned[n].kind == "fence")
        lead, _, rest = line.partition(fence_mark(self._scanned[number].content))
        if admonition := _ADMONITION_FENCE.match(rest):
            return self._open_admonition(number, end, lead, admonition[1])
        indent = len(unquoted(lead, quote_depth(lead)))
        block = Element("pre")
        block.text = "\n".join(outdent(code.content, indent) for code in self._scanned[number + 1 : end])
        self._next = end + 1
        return self._add(lead, block)

    def _open_admonition(self, number: int, end: int, lead: str, kind: str) -> None:
        """Open a box that lasts until the line `end`. Its first lines may give its title and its look."""
        settings = {}
        while setting := _ADMONITION_SETTING.fullmatch(self._scanned[self._next].content):
            settings[setting[1]] = setting[2].strip()
            self._next += 1
        # The scanner took these lines for code, but they are Markdown.
        inside = self._lines[self._next : end]
        self._scanned[self._next : end] = scan("\n".join(inside), self._next) if inside else []
        self._open_titled_box(number, lead, "```", settings.get("title") or kind.title()).last_line = end

    def _open_titled_box(self, number: int, lead: str, name: str, title: str) -> _Open:
        box = Element("box", {"class": "callout"})
        inner = self._push(name, number, lead, box)
        if inner.shown:
            SubElement(box, "p", {"class": "callout-title"}).text = self._with_values(number, title)
        return inner

    def _add(self, lead: str, block: Element) -> None:
        """Add a finished block at this point of the text. `lead` is the marks of the lists and quotations around it."""
        if self._open[-1].shown:
            self._open[-1].lines.append(lead + self._engine.set_aside(block))

    def _push(self, name: str, number: int, lead: str, box: Element | None = None) -> _Open:
        """Open a directive. With a `box`, the lines that follow go into that box."""
        outer = self._open[-1]
        inner = _Open(name, number, outer.values, outer.lines, shown=outer.shown, quotes=outer.quotes)
        if box is not None:
            self._add(lead, box)
            inner.box, inner.lines, inner.quotes = box, [], outer.quotes + lead.count(">")
        self._open.append(inner)
        return inner

    def _open_brew(self, number: int, lead: str, name: str) -> None:
        """Open a block of Homebrewery's. Some kinds are boxes, and the others print only their contents."""
        box = Element("box", {"class": "callout sidebar"}) if name in BREW_BOXES else None
        inner = self._push("{{", number, lead, box)
        inner.shown = inner.shown and name != BREW_RUNNING_FOOT

    def _obey(self, number: int, lead: str, typed: str, argument: str) -> None:
        """Carry out one `:::` line, whose first word is `typed`."""
        name, inner = typed.lower(), self._open[-1]
        if not name and (len(self._open) == 1 or inner.last_line is not None):
            self._manuscript.report(number, "this “:::” closes nothing", "take it out")
            inner.lines.append(self._lines[number])
        elif not name:
            self._close()
        elif name == "if":
            if inner.shown and lead.strip("> "):  # the marker of an item that begins with a condition
                inner.lines.append(lead.rstrip())
            self._push(name, number, lead).settled = not inner.shown
            self._branch(argument)
        elif name == "else":
            if inner.name != "if":
                raise ProseError(
                    "this “::: else” follows no “::: if”", "close what stands between them with “:::”"
                )
            self._branch(re.sub(r"(?i)^if ", "", argument) or None)
        elif name in _FROM_THE_RULES:
            chosen = choose(argument, _FROM_THE_RULES[name], f"a {name}")
            if inner.shown:
                self._add(lead, _already_set(self._macro(f"{name}s", chosen)))
        elif name in _ADMONITIONS:
            self._open_titled_box(number, lead, name, re.sub(r"^\[(.*)\]$", r"\1", argument) or name.title())
        elif name == "working":
            self._place_working(lead)
        else:
            self._open_callout(number, lead, name, argument)

    def _branch(self, condition: str | None) -> None:
        """Start a branch of the open condition. It is shown if it holds and no earlier branch was shown."""
        inner = self._open[-1]
        inner.shown = False
        if not inner.settled:
            inner.settled = True  # and stays so if the condition is a mistake
            inner.shown = inner.settled = condition is None or inner.values.holds(condition)

    def _open_callout(self, number: int, lead: str, name: str, title: str) -> None:
        """Open a sidebar, a story or an example, and work out an example's sums."""
        outer, box = self._open[-1], Element("box", {"class": f"callout {name}"})
        inner = self._push(name, number, lead, box)
        inner.shown = False
        choose(name, [*CALLOUTS, "if", "else", *_FROM_THE_RULES, "working"], "a directive")
        if not outer.shown:
            return
        under = [unquoted(line, inner.quotes) for line in self._lines[number + 1 : number + 2 * len(KEYS)]]
        if name == "example" and (inputs := Inputs.under(under, number)):
            if "hero" in inputs and "characters" in self._campaign.unread:
                return
            working = work_out(self._campaign, inputs)
            self._next = inputs.end
            inner.values = RuleQueries(self._campaign.rules, working.results)
            inner.working = _already_set(self._macro("examples", working.macro, **working.details))
        inner.shown = True
        SubElement(box, "p", {"class": "callout-title"}).text = (
            self._with_values(number, title) or CALLOUTS[name]
        )

    def _place_working(self, lead: str) -> None:
        """Print the open example's sums here, instead of at its end."""
        if not self._open[-1].shown:
            return
        example = next((held for held in self._open if held.working is not None), None)
        if example is None or example.working is None:
            raise ProseError(
                "there is no working to print here", "use it once, in an example that gives its dice"
            )
        self._add(lead, example.working)
        example.working = None

    def _close(self) -> None:
        """Close the innermost directive and, if it is a box, parse its lines."""
        inner = self._open.pop()
        if inner.box is not None:
            self._engine.add_blocks(inner.box, "\n".join(inner.lines))
            if inner.working is not None:
                inner.box.append(inner.working)


def _already_set(markup: Markup) -> Element:
    """Wrap a macro's markup in an element that Markdown leaves alone."""
    block = Element(ALREADY_SET)
    block.text = str(markup)
    return block
