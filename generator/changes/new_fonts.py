"""Giving a campaign a font for letters that ours lack, and taking one away again."""

from pathlib import Path
from tempfile import TemporaryDirectory

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.forms.boxes import file_of
from generator.changes.named_files import NamedFile
from generator.document.theme import FontFile
from generator.files import locked, replace_files
from generator.model.settings import Settings
from generator.problems import Place
from generator.sources.loader import load
from generator.text.slugs import file_name, slug


def add_font(root: Path, font: NamedFile) -> str:
    """Copy a font into content/fonts/, list it in campaign.yaml, and return its path. Refuse an unusable one."""
    from generator.writers.pdf.inline.shaping import load_font

    suffix = ".ttc" if font.data.startswith(b"ttcf") else ".ttf"
    file = f"content/fonts/{file_name(slug(font.path.stem))}{suffix}"
    with TemporaryDirectory(prefix="hyootrd-") as folder:
        (trial := Path(folder, file_name(font.path.name))).write_bytes(font.data)
        load_font(FontFile.at(trial, Place(font.name)))
    with locked(root):
        listed = _listed(root)
        if (root / file).exists() and (root / file).read_bytes() != font.data:
            raise font.refusal(f"would replace another font, {file}", "rename it, and choose it again")
        replace_files({root / file: font.data}, within=root)
        _save(root, list(dict.fromkeys([*listed, file])))
    return file


def drop_font(root: Path, file: str) -> None:
    """Take a font off the list in campaign.yaml. Its file stays."""
    with locked(root):
        _save(root, [font for font in _listed(root) if font != file])


def _listed(root: Path) -> list[str]:
    """Return the campaign's fonts. Refuse while campaign.yaml has a mistake, since one may be missed."""
    return [str(font) for font in load(root, only=()).settings.fonts]


def _save(root: Path, fonts: list[str]) -> None:
    file = file_of(root, "campaign")
    keys = ItemKeys(file, open_text(root, file).text)
    save_text(root, file, keys.with_value([(Settings, "fonts")], fonts or None))
