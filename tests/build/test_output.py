"""What `build` leaves in the output folder."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.folders import files_in
from tests.pdfs import page_texts, squeezed, text_of

CORE = ("sheets", "blank-sheet", "cheat-sheet", "cards")


def fonts_of(reader):
    return [
        font.get_object() for page in reader.pages for font in page["/Resources"].get("/Font", {}).values()
    ]


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_sample_kit(sample, paper, width):
    said = sample.run("build", "--paper", paper)
    assert said.stderr == ""
    top = {path.name for path in sample.output.glob("[!.]*")}
    assert top == {
        "sheets",
        "blank-sheet.pdf",
        "cheat-sheet.pdf",
        "cards.pdf",
        "guide.pdf",
        "fillable",
        "extras",
    }
    assert all(name in said.stdout for name in top)
    for path in [*sample.output.glob("sheets/*"), *sample.output.glob("*.pdf")]:
        reader = PdfReader(path)
        assert round(reader.pages[0].mediabox.width) == width
        assert reader.metadata.title
        assert reader.root_object["/Lang"].startswith("en")
        assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts_of(reader))
    assert [len(page_texts(path)) for path in sample.output.glob("sheets/*")] == [1] * 5
    assert len(page_texts(sample.output / "cheat-sheet.pdf")) == 2


def test_workers_make_the_same_bytes_as_one_process(sample, tmp_path):
    sample.write(
        "encounters/many.yaml", "".join(f"- title: Scene {n}\n  text: Café {n}.\n" for n in range(130))
    )
    sample.run("build", *CORE)
    command = [
        sys.executable,
        "-m",
        "generator",
        "-C",
        sample.root,
        "build",
        *CORE,
        "--out",
        tmp_path / "other",
    ]
    subprocess.run(command, check=True, capture_output=True)
    assert files_in(tmp_path / "other") == files_in(sample.output)
    cards = text_of(sample.output / "cards.pdf")
    places = [cards.index(f"Café {n}.") for n in range(130)]
    assert places == sorted(places)


def test_bad_input_leaves_earlier_output_alone(folder):
    folder.write("characters/a.yaml", "name: Ada\n")
    folder.run("build", "sheets")
    before = files_in(folder.output)
    folder.write("characters/a.yaml", "name: 李\n")
    folder.run("build", "sheets", status=1)
    assert files_in(folder.output) == before


def test_check_writes_nothing(folder):
    folder.write("characters/a.yaml", "name: Ada\n")
    before = files_in(folder.root)
    assert folder.run("check").stdout.startswith("No problems in 1 character")
    assert files_in(folder.root) == before


def test_a_renamed_hero_loses_the_old_sheet_but_nothing_else_goes(folder):
    old = folder.write("characters/a.yaml", "name: Ada\n")
    marked = folder.write("characters/m.yaml", "name: Max\n")
    folder.run("build", "sheets", "blank-sheet")
    (folder.output / "sheets/mine.pdf").write_text("my own")
    (folder.output / "sheets/m.pdf").write_text("with my notes on it")
    old.rename(old.with_name("b.yaml"))
    marked.unlink()
    assert "a.pdf, which is no longer made" in folder.run("build", "sheets").stdout
    assert {path.name for path in folder.output.glob("sheets/*")} == {"b.pdf", "m.pdf", "mine.pdf"}
    assert (folder.output / "blank-sheet.pdf").exists()


def test_someones_own_file_in_the_way_is_moved_aside(folder):
    folder.write("characters/a.yaml", "name: Ada")
    for text, name in (("mine", "a (yours).pdf"), ("mine too", "a (yours 2).pdf")):
        sheet = folder.write("../output/sheets/a.pdf", text)
        assert name in folder.run("build", "sheets").stdout
        assert sheet.with_name(name).read_text() == text
        assert "Ada" in text_of(sheet)
    folder.write("characters/a.yaml", "name: Ada\nexperience: 123456")
    assert "yours" not in folder.run("build", "sheets").stdout
    assert "123456" in text_of(sheet)


def test_a_record_that_points_outside_deletes_nothing(folder):
    folder.write("characters/a.yaml", "name: Ada\n")
    folder.run("build", "sheets")
    record = folder.output / ".hyootrd.json"
    (folder.output / "sheets/a.pdf").rename(folder.root / "keep.pdf")
    record.write_text(record.read_text().replace("sheets/a.pdf", "../keep.pdf"))
    folder.run("build", "sheets")
    assert (folder.root / "keep.pdf").exists()


@pytest.mark.parametrize(
    ("method", "error", "said"),
    [
        ("replace", PermissionError(errno.EACCES, "Permission denied"), "close it in your viewer"),
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "No space left"),
    ],
)
def test_a_locked_file_or_a_full_disk_keeps_the_old_file(folder, monkeypatch, method, error, said):
    def fail(*_):
        raise error

    folder.write("characters/a.yaml", "name: Ada\n")
    folder.run("build", "sheets")
    before = files_in(folder.output)
    folder.write("characters/a.yaml", "name: Adela\n")
    monkeypatch.setattr(Path, method, fail)
    problem = folder.run("build", "sheets", status=1).stderr
    assert "a.pdf" in problem and said in problem
    assert files_in(folder.output) == before


def test_awkward_ids_get_safe_file_names(folder):
    folder.write("characters/all.yaml", "- {name: CON}\n- {id: ../x, name: Climber}\n- {name: Blank}\n")
    folder.run("build", "sheets", "fillable")
    sheets = list(folder.output.glob("sheets/*.pdf"))
    assert len(sheets) == 3 and len(list(folder.output.glob("fillable/*.pdf"))) == 4
    assert "con" not in {path.stem.lower() for path in sheets}
    assert not list(folder.output.glob("*.pdf"))


@pytest.mark.parametrize(
    "name", ["R&D <Boss> {{x}}", "Woźniak", "Наташа Ростова", "Ἀθηνᾶ Παππά", "Zoe\u0308 (\\)"]
)
def test_names_print_as_typed(folder, name):
    folder.write("characters/a.yaml", f"name: '{name}'\n")
    folder.write("encounters/a.yaml", f"title: '{name}'\nfoes: [{{name: '{name}'}}]\n")
    folder.run("build", *CORE)
    for file in ("sheets/a.pdf", "cheat-sheet.pdf", "cards.pdf"):
        assert name.replace("e\u0308", "ë") in text_of(folder.output / file)


def test_only_the_gms_aids_hold_secrets(sample):
    sample.write("characters/z.yaml", "name: Zed\nsecret: Quokka\n")
    sample.write("encounters/z.yaml", "title: Zoo\nsecret: Quokka\n")
    loop = "{% for e in campaign.encounters.values() %}<p>{{ e.title }} {{ e.secret }}</p>{% endfor %}"
    sample.write("../templates/aids/nosy.xml.j2", f"<document><section>{loop}</section></document>")
    sample.run("build")
    leaks = [path.name for path in sample.output.rglob("*.pdf") if "QUOKKA" in squeezed(text_of(path))]
    assert leaks == ["cards.pdf"]
    assert "Zoo" in text_of(sample.output / "nosy.pdf")


def test_wrong_usage_is_status_2_with_a_suggestion(folder):
    assert "did you mean “cards”?" in folder.run("build", "card", status=2).stderr
    assert "did you mean “build”?" in folder.run("biuld", status=2).stderr
    assert "only the guide" in folder.run("build", "cards", "--format", "epub", status=2).stderr


def test_a_warning_about_prose_is_printed_and_counted(folder):
    folder.write("guide/1.md", '# One\n\n<img src="lost.png">\n')
    assert "1.md:3: warning" in folder.run("build", "guide").stderr
    assert "but 1 warning" in folder.run("check").stdout
