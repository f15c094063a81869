"""This module traces an error in a template to the file that the campaign's author can mend."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from traceback import walk_tb

from jinja2 import TemplateNotFound, TemplateSyntaxError
from jinja2.runtime import Macro

from generator.problems import Place, Refusal

_MEND = "mend the template"
_RENEW = "delete your copy, or copy ours again and repeat your changes"


def refusal_for(error: Exception, aid: Place, folders: Sequence[Path], loaded: Iterable[str]) -> Refusal:
    """Return the refusal that names the file and line to blame for an error that a template raised.

    `folders` holds the campaign's own templates, if it has any, and then ours. `loaded` names the templates
    that have been used. One of ours fails only through a campaign's copy of another, usually a copy from an
    earlier release, so that copy is blamed.
    """
    if isinstance(error, TemplateSyntaxError):
        return Place(f"templates/{error.name}", error.lineno).refusal(str(error.message).rstrip("."), _MEND)
    message = _message_of(error)
    *own, bundled = folders
    place, is_in_ours = aid._replace(line=0), False
    called = None  # The template that holds a macro which was called, but never began.
    for frame, line in walk_tb(error.__traceback__):
        if found := _template_at(frame.f_code.co_filename, folders):
            folder, name = found
            place, is_in_ours, called = Place(f"templates/{name}", line), folder == bundled, None
        elif isinstance(macro := frame.f_locals.get("function"), Macro):  # This is in `Sandbox.call`.
            called = _template_at(macro._func.__code__.co_filename, own)

    copies = [name for name in loaded if _is_copy(name, folders)]
    if is_in_ours and (suspects := [called[1]] if called else copies):
        message = f"this copy of one of our templates does not fit this release of hyootrd ({message})"
        return Refusal(*(Place(f"templates/{name}").problem(message, _RENEW) for name in suspects))
    return place.refusal(message, with_step_for_copies(_MEND, place, folders))


def with_step_for_copies(hint: str, place: Place, folders: Sequence[Path]) -> str:
    """Return a problem's hint, with the step to take added if it lies in a copy of one of our templates."""
    is_in_copy = place.file.startswith("templates/") and _is_copy(
        place.file.removeprefix("templates/"), folders
    )
    return f"{hint}; if you copied this file from an earlier release, {_RENEW}" if is_in_copy else hint


def _is_copy(name: str, folders: Sequence[Path]) -> bool:
    """Return whether the campaign has a template of its own in the place of ours of this name."""
    return len(folders) > 1 and all((folder / name).is_file() for folder in folders)


def _message_of(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template “{error.name}”"
    if isinstance(error, RecursionError):
        return "macros call each other, or templates import each other, without end"
    return str(error)


def _template_at(file: str, folders: Sequence[Path]) -> tuple[Path, str] | None:
    """Return the folder that holds this file and the file's name within it, or None if it is no template."""
    for folder in folders:
        if Path(file).is_relative_to(folder):
            return folder, Path(file).relative_to(folder).as_posix()
    return None
