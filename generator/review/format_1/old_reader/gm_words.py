"""The words by which format 1 knew the GM's own remarks, in the midst of text for the players."""

import re

_GM = r"(?:[gd]\.?m\.?|game ?master|dungeon ?master|keeper|referee)(?:['’]?s)?"
_OWN = r"(?:notes?|only|eyes only|secrets?|info(?:rmation)?|tip)"
_LABEL = (
    rf"(?:(?:notes? |only )?(?:for|to) (?:the )?)?{_GM}(?:[ -]{_OWN})*|secrets?(?: notes?)?|spoilers?"
    r"|notes? to (?:my)?self|my notes?|private notes?|not for (?:the )?players"
)
_LABEL = rf"(?:{_LABEL})(?: \((?:{_LABEL})\))?"
LABEL = re.compile(_LABEL, re.IGNORECASE)
CALLOUT = re.compile(r"\s*>\s*\[!(?P<kind>[^\[\]]*)\][+-]?\s*(?P<title>.*)")
# “(GM: it is forged)”, or the rest of a line from “Secret:” on.
ASIDE = re.compile(
    rf" ?[*_]*+\\?[(\[][*_]*+(?:{_LABEL})[*_]*+(?:\s*[:,–—]| -)[*_]*+(?P<inside>(?:[^()\[\]]|\([^()]*\)|\[+[^\[\]]*\]\]?)*+)[)\]][*_]*+"
    rf"|(?:^\s*+(?:[^\w\x00-\u206f]++ *+)?|(?<=[.!?”\"]) )[*_]*+(?:\\?[(\[](?:{_GM}(?: {_OWN})*)\\?[)\]]|(?:{_LABEL})[*_]*+ ?(?::|[–—]|- ))"
    r"[*_]*+(?P<rest>.*)",
    re.IGNORECASE,
)
OPEN_ASIDE = re.compile(rf"[*_]*+\\?[(\[][*_]*+(?:{_LABEL})[*_]*+:", re.IGNORECASE)  # closed on a later line
TABLE_TALK = re.compile(
    r"\b(?:^players (?:should|must|can|may|will|get|find|do)|(?:the|your) (?-i:players|PCs|pcs)|(?:the|your) [gd]m|(?:in|after|before|during|until|to|of|see) scene \d+|(?:give|hand|show) (?:this|it) (?:out|over) (?:when|after|if|once|only|at)"
    r"|(?<=[(\[])(?:(?:give|hand|show|reveal)\b[\w ]{0,20} (?:when|after|if|once|only)|(?:when|if|once|after) they)"
    r"|(?<=[(\[])the heroes|(?:when|if|once|after) the (?:heroes|party) (?:finds?|search|asks?|opens?)"
    r"|read (?:this|it) (?:out|aloud) (?:when|after|if|once|to them)"
    r"|(?:give|hand|show) (?:this|them this) (?:when|after|if|once|only))\b",
    re.IGNORECASE,
)
# Of dice, of what the heroes may do, or of the handout itself. A heading may say these and mean no harm.
_REMARK = re.compile(
    r"\b(?:(?:an?|on|with|passes|makes) (?:(?:successful|failed) \w+(?: \w+)?|(?-i:[A-Z]\w+(?: [A-Z]\w+)?)) (?:roll|test|check)"
    r"|roll (?:an? )?\d?d\d+|hero points?|th(?:is|e) handout|red herring"
    r"|(?:the heroes|(?:an?|any) (?:hero|player|pc)) (?:who|with|may|might|can|should|must|will)"
    r"|(?:if|when|once) the heroes|(?:give|hand|show) (?:this|it) to (?:whoever|whichever|the first))\b"
    r"|^\W*(?:(?:if|when) they (?:ask|show|confront|question) [\w .]{1,30} (?:about )?(?:this|it)\b"
    r"|(?:this|it|th(?:is|e) (?:letter|note|telegram|map|signature)) (?:is|was) (?:a )?(?:forge(?:d|ry)|fake)\b)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    rf"\W*(?:(?:{_LABEL}|notes?)\W*$|(?:if|when|once|after) (?:they|the (?:heroes|party)|anyone|someone)\b"
    r"|(?:running|using|how to|about th(?:is|e handout)|why this|behind the)\b"
    r"|what(?:['’]s| is| has)? (?:really|actually|this|it means|happens|next|they)\b"
    r"|(?:the )?(?:truth|real story|xp|solution|answers?|aftermath|afterwards|epilogue|endings?|conclusion|finale|cliffhanger"
    r"|wrap(?:ping)?[ -]up|rewards?|experience|next (?:time|week|session|episode)|loose ends"
    r"|(?:key |main )?npcs|recap|clues?|to ?do)\W*$)"
    r"|.*\b(?:[gd]m|game ?master)\b",
    re.IGNORECASE,
)


def is_remark(paragraph: str) -> bool:
    """Say whether a paragraph speaks of the players, of dice or of the handout itself."""
    return bool(TABLE_TALK.search(paragraph) or _REMARK.search(paragraph))


def heads_gm_notes(words: str) -> bool:
    """Say whether a heading's words are those that stand above the GM's notes."""
    return bool(_HEADING.match(words) or TABLE_TALK.search(words))


def is_gm_callout(found: re.Match[str]) -> bool:
    """Say whether a callout's kind or title is a private label."""
    words = (found["kind"].replace("-", " "), found["title"])
    return any(LABEL.match(each.strip()) for each in words)
