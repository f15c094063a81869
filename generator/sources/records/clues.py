"""Where a clue leads, as the GM wrote it at the end of its text: “(leads to Scene 3)”, “→ The Tug”, “(Handout A)”."""

import re
from collections.abc import Mapping

from generator.model.item import Prose
from generator.sources.markdown.headings import link_targets
from generator.sources.records.drafts import Draft
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.phrases import quoted

_LEADS = r"(?:\b(?:leads?|leading|points?) to\b:?|→|➜|⇒|\\?[-=]+\\?>)"
_BRACKETS = re.compile(r" *[*_]*\(((?:[^()]|\([^()]*\))*)\)[*_]*(\.?)$")
_TAIL = re.compile(rf"[ ,;:–—-]*({_LEADS}.*?)()\.?$", re.IGNORECASE)
_OPENING = re.compile(rf"\s*(?:(?P<leads>{_LEADS})|see |go to )?\s*", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;/]| (?:and|or|&) ")
_LONGEST_ENDING = 300  # characters
_PLURAL = re.compile(r"(scene|handout)s ", re.IGNORECASE)


def resolve_clue(clue: Draft, registers: Mapping[str, Register], report: Report) -> None:
    """Move the scenes and handouts that a clue's text ends with into its keys.

    An ending that names nothing known stays in the text, to be read.
    """
    text = clue.get("text", Prose())
    found = {"leads_to": list[str](), "handouts": list[str]()}
    words = " ".join([text, *(f"(leads to {name})" for name in clue.get("leads_to", ()))])
    words, gap, definitions = words.partition("\n\n")
    while ending := _ending(words, registers, clue, report):
        match, targets = ending
        for key, id in reversed(targets):
            found[key].insert(0, id)
        before, full_stop = words[: match.start()], match[2]
        words = before.rstrip() + ("" if before.endswith(".") else full_stop)
    if "text" in clue:
        clue["text"] = Prose.at(words + gap + definitions, text.place, text.offsets)
    clue["leads_to"] = list(dict.fromkeys(found["leads_to"]))
    clue["handouts"] = list(dict.fromkeys([*clue.get("handouts", ()), *found["handouts"]]))


def _ending(
    words: str, registers: Mapping[str, Register], clue: Draft, report: Report
) -> tuple[re.Match[str], list[tuple[str, str]]] | None:
    """Find the words at a clue's end that say where it leads, and return their match and the items they name.

    They stand in brackets or after an arrow. If the clue has no such words, return None.
    """
    start = max(0, len(words) - _LONGEST_ENDING)
    match = _BRACKETS.search(words, start) or _TAIL.search(words, start)
    if not match:
        return None
    # A sentence such as “The trail leads to nothing” needs no warning.
    is_in_a_sentence = match.re is _TAIL and match[1][0].isalpha()
    targets = _targets(match[1], registers, clue, Report() if is_in_a_sentence else report)
    if not targets and match.re is _BRACKETS and (tail := _TAIL.search(words, start, match.start())):
        match = _TAIL.search(words, tail.start()) or match  # the brackets may be those of a link
        targets = _targets(match[1], registers, clue, Report())
    return (match, targets) if targets and match.start() else None


def _targets(
    words: str, registers: Mapping[str, Register], clue: Draft, report: Report
) -> list[tuple[str, str]]:
    """Return the key and the id of each scene and handout that the words name.

    If any of the words names neither, return nothing, and warn if the clue was meant to lead there.
    """

    def target(typed: str) -> tuple[str, str] | None:
        name = _PLURAL.sub(r"\1 ", _OPENING.sub("", typed, count=1))
        for key, kind in (("leads_to", "encounters"), ("handouts", "handouts")):
            meant = leads or _OPENING.sub("", words, count=1).lower().startswith(("scene", "handout"))
            if meant and (id := registers[kind].find(name, clue.place)):
                return key, id
        return None

    words = link_targets(" ".join(words.split()))
    leads = bool(re.search(_LEADS, words, re.IGNORECASE))
    names = [words] if target(words) else [name for name in _BETWEEN.split(words) if name.strip()]
    targets = [each for name in names if (each := target(name))]
    for name in (_OPENING.sub("", name, count=1) for name in names if not target(name)):
        if (leads or re.match(r"(?i)(scene|handout) \w{1,3}$", name)) and not registers["foes"].find(
            name, clue.place
        ):
            message = f"this clue leads nowhere, as there is no scene or handout {quoted(name)}"
            report.add(
                clue.place.problem(message, registers["encounters"].remedy(name, clue.place), warning=True)
            )
    return targets if len(targets) == len(names) else []
