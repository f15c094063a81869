"""The Fonts screen gives a campaign a font for letters that ours lack."""

from pathlib import Path

from starlette.responses import Response

from generator.app.own_process import in_own_process
from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, fragment, page
from generator.build.missing_letters import InstalledFont, fonts_for, installed_fonts, missing_letters
from generator.changes import new_fonts
from generator.changes.edits.whole_text import require_campaign
from generator.changes.named_files import NamedFile
from generator.sources.loader import load_all


def fonts(app: AppState, request: RequestFields) -> Response:
    """Show the campaign's own fonts, and the ways to add one."""
    return page(app, app.read(), "tools/fonts")


def find_fonts(app: AppState, request: RequestFields) -> Reply:
    """Answer with a dialog of the letters that cannot be printed, and the installed fonts that have them."""
    letters, found = in_own_process(_search, app.root)
    return Reply(dialog=fragment("tools/found_fonts", letters=letters, found=found))


def add_font(app: AppState, request: RequestFields) -> Reply:
    """Add the font that was uploaded, or the installed one that was chosen."""
    require_campaign(app.root)
    if request["installed"]:
        path = Path(request.one_of("installed", [str(path) for path in installed_fonts()]))
        font = NamedFile.read(path, path.name)
    else:
        font = request.files()[0]
    file = in_own_process(new_fonts.add_font, app.root, font)
    return Reply(f"The font is now in the campaign, as {file}.", address("fonts"))


def drop_font(app: AppState, request: RequestFields) -> Reply:
    """Stop using one of the campaign's fonts."""
    new_fonts.drop_font(app.root, request["font"])
    return Reply("The font is no longer used. Its file is still in the campaign’s folder.")


def _search(root: Path) -> tuple[str, list[InstalledFont]]:
    campaign = load_all(root).campaign
    letters = missing_letters(campaign)
    return letters, fonts_for(campaign, letters) if letters else []


VIEWS = {"fonts": fonts}
ACTIONS = {"find-fonts": find_fonts, "add-font": add_font, "drop-font": drop_font}
