"""What a view is asked, and the ways in which it answers."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.datastructures import FormData, QueryParams, UploadFile
from starlette.responses import HTMLResponse

from generator.app.choices import offered
from generator.app.loaded_campaign import LoadedCampaign
from generator.app.previews.printable_files import is_packed, subject
from generator.app.state import AppState
from generator.app.views import wording
from generator.build.digests import digest
from generator.changes.edits.whole_text import plain_ends
from generator.changes.forms.boxes import file_of
from generator.importing import NamedFile
from generator.ledger import receipts
from generator.ledger.awards import paid_sessions
from generator.problems import Place, Problem
from generator.sources.items import name_of
from generator.text.names import checked_name
from generator.text.numbers import whole_number
from generator.text.phrases import counted, listed, quoted

Word = TypeVar("Word", bound=str)


class RequestFields:
    """The fields of a request, from its form or else its address. A field that is missing is empty."""

    def __init__(self, query: QueryParams, form: FormData) -> None:
        self._fields = {
            name: plain_ends(it) for name, it in (*query.items(), *form.items()) if isinstance(it, str)
        }
        self._uploads = [it for _, it in form.multi_items() if isinstance(it, UploadFile) and it.filename]

    def __getitem__(self, name: str) -> str:
        return self._fields.get(name, "")

    def name(self, name: str) -> str:
        """Return a field as the name of an item, or refuse if it cannot be one."""
        with Place().refusing(quoted(self[name])):
            return checked_name(self[name], needs_letter=False)

    def number(self, name: str, most: int = 100_000_000) -> int:
        """Return a field as a whole number, which is 0 if the field is empty. Refuse anything else."""
        with Place().refusing(quoted(self[name])):
            return whole_number(self[name].strip() or "0", 0, most)

    def one_of(self, name: str, known: Collection[Word]) -> Word:
        """Return the field's value, or refuse if it is not one of the `known` words."""
        if found := next((word for word in known if word == self[name]), None):
            return found
        raise Place().refusal(f"there is no {quoted(self[name])}", "reload the app")

    @property
    def has_files(self) -> bool:
        return bool(self._uploads)

    def files(self) -> list[NamedFile]:
        """Return the files that were sent, or refuse if there are none."""
        if not self._uploads:
            raise Place().refusal("no file was chosen", "choose one, or drop it on the app")
        return [NamedFile(each.filename or "", each.file.read()) for each in self._uploads]


@dataclass
class Reply:
    """What an action answers, for the browser's script to act on."""

    notice: str = ""  # what was done
    go: str = ""  # the view to open next
    dialog: str = ""  # HTML to show over the view
    problems: Sequence[Problem] = ()  # why nothing was done
    more: Mapping[str, object] = field(default_factory=dict)

    def data(self) -> dict[str, object]:
        """Return the reply as the JSON object that the browser reads."""
        problems = [
            problem._asdict() | {"hint": wording.for_the_app(problem.hint)} for problem in self.problems
        ]
        return {
            "notice": self.notice,
            "go": self.go,
            "dialog": self.dialog,
            "problems": problems,
            **self.more,
        }


def address(view: str, /, **fields: object) -> str:
    """Return the address of a screen, with those of the fields that are not empty."""
    given = {name: value for name, value in fields.items() if value}
    path, query = view or "./", urlencode(given, safe="/", quote_via=quote)
    return f"{path}?{query}" if query else path


def day_and_time(when: datetime) -> str:
    """Write a time by this computer's clock, as "Today, 18:05" or "3 March 2027, 18:05"."""
    local, today = when.astimezone(), datetime.now().date()
    near_days = {today: "Today", today - timedelta(days=1): "Yesterday"}
    day = near_days.get(local.date()) or f"{local.day} {local:%B %Y}"
    return f"{day}, {local:%H:%M}"


_TEMPLATES = Path(__file__).parent.with_name("templates")
_JINJA = Environment(
    loader=FileSystemLoader([_TEMPLATES, _TEMPLATES / "screens"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_JINJA.filters.update(
    counted=counted,
    day_and_time=day_and_time,
    listed=listed,
    name_of=name_of,
    digest=lambda it: digest(repr(it).encode()),
)
_JINJA.globals.update(
    paid_sessions=paid_sessions,
    address=address,
    receipts=receipts,
    wording=wording,
    is_packed=is_packed,
    subject=subject,
)


def fragment(template: str, **names: object) -> str:
    """Render a template that is only a part of a screen, such as a dialog."""
    return _JINJA.get_template(f"{template}.html.j2").render(names)


def page(
    app: AppState, reading: LoadedCampaign, template: str, status: int = 200, **names: object
) -> HTMLResponse:
    """Answer with a whole screen."""
    return HTMLResponse(html_of(app, reading, template, **names), status)


def html_of(app: AppState, reading: LoadedCampaign, template: str, **names: object) -> str:
    """Render a whole screen, giving the template what the header needs as well as its own names."""
    return fragment(
        template,
        campaign=reading.campaign,
        orders=reading.orders,
        has_campaign=app.has_campaign,
        edition=app.edition(reading.number),
        home=digest(os.fsencode(app.root)),
        offered=offered(app.root),
        choices=app.requests.choices,
        files={name: file_of(app.root, name) for name in ("campaign", "rules", "house-rules")},
        **names,
    )
