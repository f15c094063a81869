"""A small job is mostly start-up, so these tests limit what it imports and compiles."""

import json
import subprocess
import sys

from generator.build.load import read_campaign
from generator.bundled import BUNDLED
from generator.compose.composer import Composer
from generator.compose.templates import compiler
from generator.compose.templates.aids import find_aids

NOT_FOR_A_SHEET = {
    *("markdown", "pyphen", "pypdf", "pypdfium2", "pikepdf", "fontTools", "starlette", "uvicorn", "ruamel"),
    *("generator.changes", "generator.invent", "generator.app", "generator.writers.web"),
    *("generator.sources.adventure", "generator.sources.forms"),
    *("generator.build.pack.packer", "generator.publish.catalogue"),
}
LEFT_TO_A_WORKER = {"reportlab", "uharfbuzz", "PIL", "generator.writers"}


def imported_by_build(root, cores):
    program = f"""
import json, os, sys
from generator.cli import main
os.cpu_count = lambda: {cores}
main(["-C", sys.argv[1], "build", "sheets"], standalone_mode=False)
print(json.dumps(list(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", program, root], capture_output=True, check=True)
    assert (root / "output/sheets/ann.pdf").is_file()
    return set(json.loads(done.stdout.splitlines()[-1]))


def one_hero(root):
    (root / "content/characters").mkdir(parents=True)
    (root / "content/campaign.yaml").write_text("title: The Long Signal\n")
    (root / "content/characters/ann.yaml").write_text("name: Ann\nbackground: A pilot of the night mail.\n")
    return root


def test_one_sheet_imports_only_what_it_uses(tmp_path):
    modules = imported_by_build(one_hero(tmp_path), cores=1)
    assert modules >= LEFT_TO_A_WORKER and not modules & NOT_FOR_A_SHEET


def test_the_writer_is_imported_on_the_other_core(tmp_path):
    assert not imported_by_build(one_hero(tmp_path), cores=2) & LEFT_TO_A_WORKER


def test_a_build_that_repeats_the_last_imports_no_reader(tmp_path):
    imported_by_build(one_hero(tmp_path), cores=1)
    assert not imported_by_build(tmp_path, cores=1) & {"pydantic", "jinja2", "yaml", "reportlab"}


def test_templates_compiled_ahead_are_those_that_a_build_would_compile(tmp_path, monkeypatch):
    ahead = {}

    def note(self, source, name, filename):
        ahead[name] = source, filename, self.compile_raw(source, name, filename, raw=True)
        return compile("", filename, "exec")

    with monkeypatch.context() as patch:
        patch.setattr(compiler, "bytecode_cache", lambda: None)
        patch.setattr(compiler.Compiler, "compile_raw", compiler.Compiler.compile, raising=False)
        patch.setattr(compiler.Compiler, "compile", note)
        patch.setattr("jinja2.Template.from_code", lambda *_: None)
        compiler.compile_ahead(find_aids([BUNDLED / "templates"]))
    jinja = Composer(read_campaign(one_hero(tmp_path))).environment()
    assert {"aids/sheets.xml.j2", "macros/abilities.xml.j2"} <= ahead.keys()
    for name, (source, filename, code) in ahead.items():
        assert jinja.compile(source, name, filename, raw=True) == code, name
