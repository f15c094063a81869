"""What the page's buttons do."""

from collections.abc import Collection
from secrets import randbelow
from typing import TypeVar, get_args

from generator.build.load import read_campaign
from generator.changes import accounts, awards, deleted, invented, purchases, starters
from generator.changes import undo as undoing
from generator.changes.edits.keys import TypedKeys
from generator.changes.edits.whole_text import open_text, require_campaign, save_text
from generator.changes.housekeeping import delete_item, renamed
from generator.changes.insertions import NewPart, insertion
from generator.changes.new_pictures import store_picture
from generator.changes.typed_keys import file_of, with_typed
from generator.files import locked
from generator.invent.encounters import EncounterInventor
from generator.invent.starting_heroes import HeroInventor
from generator.invent.table_files import read_tables
from generator.model.families import FAMILIES
from generator.model.settings import Settings
from generator.preview.site import Site
from generator.preview.views.edited_file import EditedFile
from generator.preview.views.overviews import campaigns_in, entries
from generator.preview.views.replies import Asked, Reply, address
from generator.problems import Place
from generator.sources.loader import KINDS
from generator.text.phrases import quoted
from generator.text.slugs import file_name, slug

_LISTED_IN = {"characters": "heroes", "chapters": "guide"}
_MOST_POINTS = 10_000

Word = TypeVar("Word", bound=str)


def start(site: Site, asked: Asked) -> Reply:
    """An empty folder becomes the campaign. Any other gets a new folder within it."""
    if site.has_campaign:
        return Reply(go=address(""))
    if asked["open"] in campaigns_in(site.start):
        site.open(site.start / asked["open"])
        return Reply(go=address(""))
    title, root = asked.name("title"), site.start
    if any(root.glob("[!.]*")):
        root /= file_name(slug(title))
    with locked(root):
        starters.new_campaign(root, empty=asked["from"] != "sample")
        keys = TypedKeys(file := file_of(root, "campaign"), open_text(root, file).text)
        save_text(root, file, with_typed(keys, Settings, {"title": title, "paper": asked["paper"] or "a4"}))
    site.open(root)
    return Reply(f"Your campaign is kept in {root}.", address(""))


def choose(site: Site, asked: Asked) -> Reply:
    site.choose({name: asked[name] for name in ("paper", "theme")})
    return Reply()


def new(site: Site, asked: Asked) -> Reply:
    require_campaign(site.root)
    noun, name = _one_of(asked["noun"], [kind.removesuffix("s") for kind in KINDS]), asked.name("name")
    with locked(site.root):
        if noun == "chapter" and asked["keep"] and not entries(site.read(), "chapters"):
            starters.new_guide(site.root)
        return Reply(go=address("edit", file=starters.new_item(site.root, noun, name)))


def invent(site: Site, asked: Asked) -> Reply:
    require_campaign(site.root)
    kind, seed = _one_of(asked["noun"], ["character", "encounter"]) + "s", str(randbelow(1_000_000))
    with locked(site.root):
        invented.check_room(campaign := read_campaign(site.root), kind, 1)
        tables = campaign, *read_tables(campaign), seed
        [item] = (
            HeroInventor(*tables).heroes(1)
            if kind == "characters"
            else EncounterInventor(*tables).encounters(1, None, None)
        )
        [file] = invented.save(site.root, kind, {str(item["id"]): item}, "Invented. Change what you like.")
    return Reply(go=address("edit", file=file))


def copy_guide(site: Site, asked: Asked) -> Reply:
    require_campaign(site.root)
    with locked(site.root):
        starters.new_guide(site.root)
    return Reply("The chapters are now yours to rewrite.")


def rename(site: Site, asked: Asked) -> Reply:
    name = asked.name("name")
    with locked(site.root):
        document = _document(site, asked)
        item = document.item(site.read().campaign)
        if not (document.keys and item):
            raise Place(document.file).refusal("cannot be renamed as it is", "mend it first")
        save_text(site.root, document.file, renamed(document.keys, item, name))
    return Reply(f"It is now called {quoted(name)}.")


def delete(site: Site, asked: Asked) -> Reply:
    with locked(site.root):
        document = _document(site, asked)
        name = document.name(site.read().campaign)
        kept_at = delete_item(site.root, document.file, document.keys.position if document.keys else None)
    return Reply(
        f"Deleted {quoted(name)}.", address(_LISTED_IN.get(document.kind, "")), more={"kept": kept_at}
    )


def bring_back(site: Site, asked: Asked) -> Reply:
    return Reply("It is back.", address("edit", file=deleted.bring_back(site.root, asked["kept"])))


def award(site: Site, asked: Asked) -> Reply:
    paid = awards.award(
        site.root,
        [asked["hero"]] if asked["hero"] else [],
        adventure=asked["adventure"].strip() and asked.name("adventure"),
        session=asked["session"],
        extra=asked.number("extra", _MOST_POINTS),
    )
    return Reply("\n".join(map(accounts.of_award, paid)))


def advance(site: Site, asked: Asked) -> Reply:
    family = _one_of(asked["family"], FAMILIES)
    master = asked["master"] if family == "signature_moves" else ""
    bought = purchases.advance(site.root, asked["hero"], asked.name("name"), family, master=master, new=True)
    return Reply(accounts.of_purchase(*bought))


def undo(site: Site, asked: Asked) -> Reply:
    changed = undoing.undo(site.root, asked["hero"])
    return Reply(accounts.of_undoing(changed), address("heroes") if changed.change.created else "")


def insert(site: Site, asked: Asked) -> Reply:
    part: NewPart = _one_of(asked["part"], get_args(NewPart))
    return Reply(
        more=insertion(site.read().campaign.rules, asked["text"], asked.number("line"), part)._asdict()
    )


def picture(site: Site, asked: Asked) -> Reply:
    require_campaign(site.root)
    return Reply(more={"paths": [store_picture(site.root, file) for file in asked.files()]})


def _document(site: Site, asked: Asked) -> EditedFile:
    """A file's items go by their order, so a view that is out of date may mean another."""
    opened = open_text(site.root, asked["file"])
    if opened.revision != asked["revision"]:
        raise Place(asked["file"]).refusal("has just changed", "look at it, and try again")
    return EditedFile.of(asked, opened.text)


def _one_of(typed: str, known: Collection[Word]) -> Word:
    if found := next((word for word in known if word == typed), None):
        return found
    raise Place().refusal(f"there is no {quoted(typed)}", "reload the page")
