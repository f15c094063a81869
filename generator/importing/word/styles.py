"""Looking up the formatting of Word's paragraphs and runs, which may be their own or come from a style."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from generator.importing.archives import attribute, tag_of

_LONGEST_LINEAGE = 20  # styles may be based on each other in a ring


class Styles:
    """The styles of one document. `w` is its namespace in braces, which differs in a Strict document."""

    def __init__(self, styles: Element, w: str) -> None:
        self.w = w
        self._by_id = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._inherited: dict[tuple[str, str], Element | None] = {}

    def of_paragraph(self, paragraph: Element, path: str) -> Element | None:
        """Return a paragraph's property, such as `shd`, from the paragraph itself or else from its style."""
        own = self._own(paragraph, "pPr", path)
        return self.inherited(self.style_of(paragraph), f"{{*}}pPr/{{*}}{path}") if own is None else own

    def of_run(self, paragraph: Element, run: Element, name: str) -> Element | None:
        """Return a run's property, such as `b`, from the run, its own style or its paragraph's style."""
        found = self.of_run_alone(run, name)
        return self.inherited(self.style_of(paragraph), f"{{*}}rPr/{{*}}{name}") if found is None else found

    def of_run_alone(self, run: Element, name: str) -> Element | None:
        """Return a run's property from the run or its own style, ignoring its paragraph."""
        own = self._own(run, "rPr", name)
        return (
            self.inherited(value(self._own(run, "rPr", "rStyle")), f"{{*}}rPr/{{*}}{name}")
            if own is None
            else own
        )

    def style_of(self, paragraph: Element) -> str:
        """Return the id of a paragraph's style."""
        return value(self._own(paragraph, "pPr", "pStyle"))

    def _own(self, holder: Element, group: str, path: str) -> Element | None:
        """Return a property that is set on a paragraph or a run itself. Whole tags are much the fastest to find."""
        properties = holder.find(self.w + group)
        return None if properties is None else properties.find(self.w + path)

    def inherited(self, id: str, path: str) -> Element | None:
        """Return the first element at `path` in this style or in those that it is based on."""
        if (id, path) not in self._inherited:
            found = (element for style in self.lineage(id) for element in style.iterfind(path))
            self._inherited[id, path] = next(found, None)
        return self._inherited[id, path]

    def lineage(self, id: str) -> Iterator[Element]:
        """Yield the style with this id, then the style that it is based on, and so on."""
        for _ in range(_LONGEST_LINEAGE):
            if (style := self._by_id.get(id)) is None:
                return
            yield style
            id = value(style, "{*}basedOn")

    def override(self, holder: Element, name: str, setting: str) -> None:
        """Give a paragraph or a run this property, ahead of any that it has."""
        group = f"{self.w}{tag_of(holder)}Pr"
        properties = holder.find(group)
        if properties is None:
            properties = SubElement(holder, group)
        properties.insert(0, Element(f"{self.w}{name}", {f"{self.w}val": setting}))

    def new_run(self, words: str) -> Element:
        """Return a run that holds these words."""
        run = Element(f"{self.w}r")
        SubElement(run, f"{self.w}t").text = words
        return run


def value(holder: Element | None, path: str = "") -> str:
    """Return the `w:val` of an element, or of the one at `path` within it, or an empty string."""
    found = holder.find(path) if holder is not None and path else holder
    return "" if found is None else attribute(found, "val")


def is_on(switch: Element | None) -> bool:
    """Return whether a property such as `b` is there and is not switched off."""
    return switch is not None and value(switch) not in ("0", "false", "off")


def runs_of(holder: Element) -> Iterator[Element]:
    """Yield a paragraph's own runs, but not those of a text box inside one of them."""
    for child in holder:
        if tag_of(child) == "r":
            yield child
        else:
            yield from runs_of(child)


def words_of(holder: Element) -> str:
    """Return the text of a run or a paragraph, without that of any text box inside it."""
    runs = [holder] if tag_of(holder) == "r" else runs_of(holder)
    return "".join(text.text or "" for run in runs for text in run.iterfind("{*}t"))
