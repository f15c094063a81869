"""This module writes what a GM brings: an adventure in one document, spreadsheets, and heroes in an email."""

import csv
from html import escape
from zipfile import ZipFile

import docx
import openpyxl

from benchmarks.inputs import Writer, campaign, characters, encounters, write

_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def adventure(scenes, title="The Ice House"):
    """Yield the paragraphs of an adventure, each with its style in Word.

    Every scene has a fight, a clue, a person and a handout of its own.
    """
    say, found = Writer(f"{title} {scenes}"), encounters(scenes)
    names = [f"{say.name()} {say.name()}" for _ in range(3 * scenes)]
    titles, people, handouts = names[::3], names[1::3], names[2::3]
    yield from (("Heading 1", title), ("Heading 2", "The truth"), ("Normal", say.sentence(60, 80)))
    yield from (("Heading 2", "Previously"), ("Quote", say.sentence(30, 50)))
    yield "Heading 2", "Cast"
    for person in people:
        yield "Heading 3", person
        yield from (("Normal", f"{key}: {say.sentence(5, 9)}") for key in ("Voice", "Wants", "Secret"))
    for number, scene in enumerate(found):
        yield "Heading 2", f"Scene {number + 1}: {titles[number]} (20 min)"
        yield "Quote", scene["text"]
        lines = (
            f"{people[number - 1]} {say.words(30, 50)}.",
            f"With: {people[number]}",
            f"Handout: {handouts[number]}",
            "Foe: {count} {name}, {rating}, {wounds} wounds".format(**scene["foes"][0]),
            *(f"{key.title()}: {scene[key]}" for key in ("challenge", "consequence", "secret")),
        )
        yield from (("Normal", line) for line in lines)
        yield "List Bullet", f"[ ] {say.words(5, 9)} (leads to {titles[(number + 1) % scenes]})"
    for handout in handouts:
        yield from (("Heading 2", f"Handout: {handout}"), ("Quote", say.sentence(40, 80)))


def markdown(path, paragraphs):
    marks = {"Heading 1": "# ", "Heading 2": "## ", "Heading 3": "### ", "Quote": "> ", "List Bullet": "- "}
    write(path, "".join(f"{marks.get(style, '')}{text}\n\n" for style, text in paragraphs))


def long_campaign(root):
    """Write the sample with 48 more sessions. `ice-house` has 60 scenes, and the others have five to seven."""
    campaign(root, sample=True)
    markdown(root / "content/sessions/ice-house.md", adventure(60))
    for number in range(47):
        markdown(root / f"content/sessions/night-{number}.md", adventure(5 + number % 3, f"Night {number}"))
    return root


def word(path, paragraphs):
    document = docx.Document()
    for style, text in paragraphs:
        document.add_paragraph(text, style)
    document.save(path)


def hero_rows(count):
    keys = ("player", "speciality", "strength", "willpower", "background")
    yield ["Name", *map(str.title, keys), "Skills"]
    for number, hero in enumerate(characters(count)):
        skills = ", ".join(f"{name.split()[0]} {dots}" for name, dots in list(hero["skills"].items())[:1])
        yield [f"{hero['name']} No. {number}", *(str(hero[key]) for key in keys), f"{skills}, Brawl 2"]


def encounter_rows(count):
    keys = ("kind", "text", "challenge", "consequence", "secret")
    yield ["Title", *map(str.title, keys), "Foes"]
    for number, scene in enumerate(encounters(count)):
        foe = "{count} {name}, {rating}, {wounds} wounds".format(**scene["foes"][0])
        yield [f"{scene['title']} No. {number}", *(scene[key] for key in keys), foe]


def comma_separated(path, rows):
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)


def excel(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def open_document(path, rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    table = "".join(
        f"<table:table-row>{''.join(map(cell, map(escape, row)))}</table:table-row>" for row in rows
    )
    spaces = " ".join(f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", _ODS)
        archive.writestr(
            "META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{_ODF}:manifest:1.0"/>'
        )
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def email(path, rows):
    labels, *heroes = rows
    write(path, "\n".join("".join(map("{}: {}\n".format, labels, hero)) for hero in heroes))


def write_all(folder, times):
    """Write one file of each kind that can be imported, at `times` the usual size, and return their paths."""
    files = {
        "heroes.csv": (comma_separated, hero_rows(5 * times)),
        "encounters.csv": (comma_separated, encounter_rows(15 * times)),
        "heroes.xlsx": (excel, hero_rows(5 * times)),
        "encounters.ods": (open_document, encounter_rows(15 * times)),
        "heroes.txt": (email, hero_rows(2 * times)),
        "ice-house.docx": (word, adventure(6 * times)),
        "ice-house.md": (markdown, adventure(6 * times)),
    }
    folder.mkdir(parents=True)
    for name, (save, content) in files.items():
        save(folder / name, content)
    return [folder / name for name in files]
