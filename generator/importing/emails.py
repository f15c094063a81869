"""Opening a saved email, which gives its text and its attachments."""

import re
from collections.abc import Collection
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import NamedTuple

from generator.changes.named_files import NamedFile
from generator.importing.archives import reading

# A mail program's own headers, at the start of a message that was pasted from “Show original”.
_HEADERS = re.compile(rb"(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)*?mime-version:", re.IGNORECASE)
_LONGEST_HEADERS = 50_000  # bytes
_BLOCKS = ["p", "div", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"]


class Email(NamedTuple):
    """What can be imported of one message."""

    text: NamedFile  # its body as plain text, under the email's own name
    attachments: list[NamedFile]
    left_out: list[str]  # the names of its other attachments


def is_email(file: NamedFile) -> bool:
    """Return whether a file is an .eml file, or text that starts with an email's headers."""
    return file.suffix == ".eml" or bool(_HEADERS.match(file.data[:_LONGEST_HEADERS]))


def opened(file: NamedFile, wanted: Collection[str]) -> Email:
    """Return an email's text, and those of its attachments whose suffix is `wanted`."""
    with reading(file):
        message = message_from_bytes(
            file.data.removeprefix(b"\xef\xbb\xbf"), EmailMessage, policy=policy.default
        )
        attached = [
            NamedFile(name, data)
            for part in message.walk()
            if (name := part.get_filename()) and isinstance(data := part.get_payload(decode=True), bytes)
        ]
        body = message.get_body(("plain", "html"))
        text = NamedFile(file.name, _plain_text(body) if isinstance(body, EmailMessage) else b"")
    others = [each.name for each in attached if each.suffix not in wanted]
    return Email(text, [each for each in attached if each.suffix in wanted], others)


def _plain_text(body: EmailMessage) -> bytes:
    """Return the body in UTF-8, or as it was sent if it does not say how it is encoded."""
    if not body.get_content_charset() and body.get_content_subtype() == "plain":
        data = body.get_payload(decode=True)
        return data if isinstance(data, bytes) else b""
    text: str = body.get_content()
    if body.get_content_subtype() == "html":
        text = _without_tags(text)
    elif str(body.get_param("format")).lower() == "flowed":  # a space at a line's end joins it to the next
        joint = "" if str(body.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \r?\n>* ?", joint, text, flags=re.MULTILINE)
    return text.encode(errors="replace")


def _without_tags(html: str) -> str:
    """Return the lines that an HTML message shows, with a tab between the cells of a table."""
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(" ".join(html.split()), "html.parser")
    for unseen in soup.find_all(["head", "style", "script"]):
        unseen.decompose()
    for item in soup.find_all("li"):
        item.insert(0, "- ")
    for cell in soup.find_all(["td", "th"]):
        cell.append("\t")
    for block in soup.find_all(_BLOCKS):
        block.insert(0, "\v")  # blocks that start or end together make one line break between them
        block.append("\v")
    for line_break in soup.find_all("br"):
        line_break.replace_with("\n")
    return re.sub(r"\n?(?:\v *)+", "\n", soup.get_text())
