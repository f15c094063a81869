"""The text of a box, which means just what it would mean in a file, comments and all."""

from generator.sources.markdown.comments import (
    OpenComment,
    Verbatim,
    comments_in,
    escaped,
    without_comments,
)


def for_file(typed: str) -> Verbatim:
    """Return a box's text as it is to stand in a file.

    The app saves between keys, so a comment may be half typed. It is closed at the end of the box, which
    keeps it private and keeps the file sound.
    """
    text = typed.strip()
    closing = missing_closing(text)
    return Verbatim(f"{text} {closing}" if closing else text)


def missing_closing(typed: str) -> str:
    """Return the signs that would close a comment left open in the text, or "" if none is open."""
    try:
        comments_in(typed)
    except OpenComment as comment:
        return comment.closing
    return ""


def comment_note(typed: str) -> str:
    """Return a warning to show under a box whose comment is not closed yet, or "" if there is none."""
    closing = missing_closing(typed)
    return f"The rest is a hidden comment, until you close it with “{closing}”." if closing else ""


def printed_words(typed: str) -> str:
    """Return what is left of a box's text once its comments are taken out."""
    return without_comments(for_file(typed))


def lines_for_file(typed: str) -> list[Verbatim]:
    """Return the lines of a box that holds a list. The lines of a comment that runs on count as one."""
    lines = list[str]()
    for line in filter(None, map(str.strip, typed.splitlines())):
        if lines and missing_closing(lines[-1]):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return [for_file(line) for line in lines]


def pairs_for_file(typed: str) -> list[tuple[Verbatim, Verbatim]]:
    """Return the name and the value on each line of a box that holds a table, such as “Age: 40”.

    Comments go after the nearest value, so that a colon within a comment parts nothing.
    """
    pairs, waiting = list[tuple[str, list[str]]](), list[str]()
    for line in lines_for_file(typed):
        name, _, value = line.partition(":")
        if not missing_closing(name) and not comments_in(name):
            pairs.append((name, [value.strip(), *waiting]))
            waiting = []
        elif words := without_comments(line).strip():
            name, _, value = escaped(words).partition(":")
            pairs.append((name, [value.strip(), *waiting, *comments_in(line)]))
            waiting = []
        else:
            (pairs[-1][1] if pairs else waiting).append(line)
    return [(for_file(name), for_file(" ".join(parts))) for name, parts in pairs]
