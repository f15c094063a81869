"""What a view is asked, and how it answers."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.datastructures import FormData, QueryParams, UploadFile
from starlette.responses import HTMLResponse

from generator.build.digests import digest
from generator.changes import accounts
from generator.changes.awards import awarded
from generator.changes.edits.whole_text import plain_ends
from generator.changes.importers import NamedFile
from generator.changes.typed_keys import file_of
from generator.preview.choices import offered
from generator.preview.listing import is_packed, subject
from generator.preview.reading import Reading
from generator.preview.site import Site
from generator.preview.views import wording
from generator.problems import Place, Problem
from generator.sources.items import name_of
from generator.text.names import checked_name
from generator.text.numbers import whole_number
from generator.text.phrases import counted, listed, quoted


class Asked:
    """The fields of a request, from its form or else its address."""

    def __init__(self, query: QueryParams, form: FormData) -> None:
        self._fields = {
            name: plain_ends(it) for name, it in (*query.items(), *form.items()) if isinstance(it, str)
        }
        self._uploads = [it for _, it in form.multi_items() if isinstance(it, UploadFile) and it.filename]

    def __getitem__(self, name: str) -> str:
        return self._fields.get(name, "")

    def name(self, name: str) -> str:
        with Place().refusing(quoted(self[name])):
            return checked_name(self[name], needs_letter=False)

    def number(self, name: str, most: int = 100_000_000) -> int:
        with Place().refusing(quoted(self[name])):
            return whole_number(self[name].strip() or "0", 0, most)

    @property
    def has_files(self) -> bool:
        return bool(self._uploads)

    def files(self) -> list[NamedFile]:
        if not self._uploads:
            raise Place().refusal("no file was chosen", "choose one, or drop it on the page")
        return [NamedFile(each.filename or "", each.file.read()) for each in self._uploads]


@dataclass
class Reply:
    notice: str = ""  # what was done
    go: str = ""  # the view to open next
    dialog: str = ""  # HTML to show over the view
    problems: Sequence[Problem] = ()  # why nothing was done
    more: Mapping[str, object] = field(default_factory=dict)

    def data(self) -> dict[str, object]:
        problems = [
            problem._asdict() | {"hint": wording.for_the_page(problem.hint)} for problem in self.problems
        ]
        return {
            "notice": self.notice,
            "go": self.go,
            "dialog": self.dialog,
            "problems": problems,
            **self.more,
        }


def address(view: str, /, **fields: object) -> str:
    given = {name: value for name, value in fields.items() if value}
    return f"{view or './'}{'?' * bool(given)}{urlencode(given, safe='/', quote_via=quote)}"


_JINJA = Environment(
    loader=FileSystemLoader(Path(__file__).parent.with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_JINJA.filters.update(
    counted=counted, listed=listed, name_of=name_of, digest=lambda it: digest(repr(it).encode())
)
_JINJA.globals.update(
    awarded=awarded,
    address=address,
    accounts=accounts,
    wording=wording,
    is_packed=is_packed,
    subject=subject,
)


def fragment(template: str, **names: object) -> str:
    return _JINJA.get_template(f"{template}.html.j2").render(names)


def page(site: Site, reading: Reading, template: str, status: int = 200, **names: object) -> HTMLResponse:
    return HTMLResponse(html_of(site, reading, template, **names), status)


def html_of(site: Site, reading: Reading, template: str, **names: object) -> str:
    return fragment(
        template,
        campaign=reading.campaign,
        orders=reading.orders,
        has_campaign=site.has_campaign,
        edition=site.edition(reading.number),
        home=digest(os.fsencode(site.root)),
        offered=offered(site.root),
        choices=site.requests.choices,
        files={name: file_of(site.root, name) for name in ("campaign", "rules", "house-rules")},
        **names,
    )
