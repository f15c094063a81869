"""Someone else's campaign reads, writes and runs nothing outside itself."""

import os
import pickle
import shutil
import tempfile

import pytest
from jinja2.bccache import bc_magic

from generator.bundled import BUNDLED
from generator.compose.composer import Composer
from generator.problems import Refusal
from generator.sources.loader import load
from tests.pdfs import text_of

FONT = next((BUNDLED / "templates/fonts/jost").glob("*.ttf"))


def page(words, header=""):
    return f"{{# {header} #}}<document><section><p>{words}</p></section></document>"


@pytest.fixture
def printed(folder):
    folder.write("characters/ann.yaml", "name: Ann\nskills: {Climb: 2}\nbackground: Hi.\nsecret: Rosebud")

    def printed(*texts):
        for number, text in enumerate(texts):
            folder.write(f"../templates/aids/own{number}.xml.j2", text)
        composer = Composer(load(folder.root))
        return "".join(
            part for n in range(len(texts)) for part in composer.compose(composer.aids[f"own{n}"], {})
        )

    return printed


@pytest.mark.parametrize(
    "expression",
    [
        "campaign.without_secrets().root",
        "campaign.root",
        "campaign['root']",
        "campaign | attr('warnings')",
        "settings.parse_raw('', allow_pickle=true)",
        "settings.parse_file",
        "settings.model_copy",
        "[rules] | map(attribute='model_fields') | first",
        "'{0.model_config}'.format(nobody)",
        "('{0.model_config}' | safe).format(nobody)",
        "'{a.__class__}'.format_map({'a': nobody})",
        "hero_of(nobody).character.model_dump",
        "odds.Rulebook",
        "odds.chance.__globals__",
        "scene_of.func",
        "setter.problems",
        "([1] | map('string')).gi_frame",
        "self._TemplateReference__context",
    ],
)
def test_what_is_not_listed_is_out_of_reach(printed, expression):
    with pytest.raises(Refusal, match=r"own0.xml.j2:2: .*(there is no|has no attribute)"):
        printed(f"\n{{{{ {expression} }}}}")


def test_no_name_prints_the_folder_or_a_secret(printed, folder):
    names = "campaign, campaign.party, setter, setter.chapter, hero_of, scene_of, prerolls, odds, settings"
    text = printed(f"{{{{ [{names}] | pprint }}}}")
    assert "Ann" in text and "Rosebud" not in text
    assert str(folder.root) not in text


@pytest.mark.parametrize(
    "statement",
    [
        "{% do rules.challenges.clear() %}",
        "{% do campaign.characters.pop('ann') %}",
        "{% do campaign.characters.ann.skills.update(a=1) %}",
        "{% do dict(rules).challenges['setdefault']('a', 1) %}",
        "{% set table = rules.challenges %}{% set table.Easy %}1{% endset %}",
    ],
)
def test_the_campaign_cannot_be_changed(printed, statement):
    with pytest.raises(Refusal, match=r"cannot change|only a namespace"):
        printed(statement)


def test_a_template_may_change_what_is_its_own(printed):
    text = printed(
        "{% set ann, n = campaign.characters.ann, namespace(a=1) %}{% set n.a %}2{% endset %}"
        "{% set table = ann.skills.copy() %}{% do table.update(Swim=1) %}{% do hero_of(ann).abilities.clear() %}"
        "{{ n.a }} {{ table | listed }} {{ hero_of(ann).abilities[0].name }} {{ '{0.name}'.format(ann) }}"
    )
    assert text == "2 Climb and Swim Climb Ann"


def test_what_the_manual_lists_is_in_reach(printed, folder):
    folder.write(
        "encounters/alley.yaml", "title: Alley\nchallenge: 2\nfoes: [{name: Thug}]\nconsequence: Rain"
    )
    text = printed(
        "{% set best = hero_of(campaign.characters.ann).best[0] %}{% set alley = campaign.encounters['alley'] %}"
        "{{ best.name }} {{ best.chance == odds.chance(rules, best.bonus) }} {{ best.extent.range }} "
        "{{ scene_of(alley).opponents[0].foe.name }} {{ scene_of(alley).challenge.bonus }} {{ alley.consequence }} "
        "{{ prerolls('a').perception()[0].dice | length == rules.perception.dice.count }} "
        "{{ rolls.needs(rules, 0) == rules.test.target }} {{ settings.cards.like }} {{ alley.title.upper() }}"
    )
    assert text == "Climb True None Thug 2  True True poker ALLEY"


def test_a_macro_file_carries_nothing_from_the_gms_aid_to_the_players(printed, folder):
    folder.write("../templates/macros/seen.xml.j2", "{% set all = [] %}")
    opening = "{% import 'macros/seen.xml.j2' as seen %}"
    gms = "{# audience: gm #}" + opening + "{% do seen.all.append(campaign.characters.ann.secret) %}"
    assert printed(gms, opening + "{{ seen.all }}") == "[]"


@pytest.mark.parametrize("name", ["../content/characters/ann.yaml", "../../private.txt", "ABSOLUTE"])
def test_an_include_stays_in_the_templates(printed, tmp_path, name):
    (private := tmp_path / "private.txt").write_text("diary")
    with pytest.raises(Refusal, match="there is no template"):
        printed(f"{{% include '{name.replace('ABSOLUTE', private.as_posix())}' %}}")


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("templates", "private"),
        ("templates/macros", "private"),
        ("templates/aids/own.xml.j2", "private/a.yaml"),
        ("templates/themes/default.yaml", "private/a.yaml"),
        ("templates/editions/shop.yaml", "private/a.yaml"),
        ("templates/fonts/own.ttf", "private/a.yaml"),
        ("templates/macros/own.xml.j2", "campaign/content/campaign.yaml"),
        ("content/handouts", "private"),
        ("content/handouts/a.yaml", "private/a.yaml"),
        ("content/house-rules.md", "private/a.yaml"),
    ],
)
def test_a_link_that_leads_out_is_refused(folder, tmp_path, link, target):
    folder.write("campaign.yaml", "title: A")
    (tmp_path / "private").mkdir()
    (tmp_path / "private/a.yaml").write_text("title: diary")
    (folder.root / link).parent.mkdir(parents=True, exist_ok=True)
    (folder.root / link).symlink_to(tmp_path / target)
    output = folder.run("check", status=1).output
    assert f"{link}: " in output and "link" in output and "diary" not in output


@pytest.mark.parametrize(
    ("link", "target", "command"),
    [
        (".schemas", "", "new foe Moth"),
        (".schemas/foe.json", "diary", "new foe Moth"),
        ("content/foes", "", "new foe Moth"),
        ("content/encounters", "", "generate encounters"),
    ],
)
def test_nothing_is_written_through_a_link(folder, tmp_path, link, target, command):
    (private := tmp_path / "private").mkdir()
    (private / "diary").write_text("whole")
    (folder.root / link).parent.mkdir(exist_ok=True)
    (folder.root / link).symlink_to(private / target)
    assert "link" in folder.run(*command.split(), status=1).output
    assert {path.name: path.read_text() for path in private.iterdir()} == {"diary": "whole"}


@pytest.mark.parametrize("name", ["../../../own.ttf", "ABSOLUTE"])
def test_a_themes_font_must_be_among_the_templates(folder, tmp_path, name):
    outside = shutil.copy(FONT, tmp_path / "own.ttf")
    folder.write("../templates/fonts/own.ttf", FONT.read_bytes())
    theme = "fonts:\n  display: {{regular: '{}'}}"
    folder.write("../templates/themes/default.yaml", theme.format(name.replace("ABSOLUTE", str(outside))))
    assert "default.yaml:2: there is no font" in folder.run("build", "tokens", status=1).output
    folder.write("../templates/themes/default.yaml", theme.format("own.ttf"))
    assert Composer(load(folder.root)).theme.fonts["display"]["regular"].path.name == "own.ttf"


def test_a_theme_that_holds_itself_is_refused(folder):
    folder.write("../templates/themes/default.yaml", "styles:\n  .a: &a {.b: *a, .c: *a}")
    assert "too many rules" in folder.run("build", "tokens", status=1).output


def test_a_picture_outside_is_refused(folder, tmp_path):
    shutil.copy(next((BUNDLED / "docs").rglob("*.png")), tmp_path / "private.png")
    folder.write(
        "../templates/aids/own.xml.j2", "<document><section><img src='../private.png'/></section></document>"
    )
    assert "no picture" in folder.run("build", "own", status=1).output


class Planted:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


@pytest.mark.parametrize("damage", ["empty", "truncated", "pickle", "swapped", "link"])
def test_a_damaged_template_cache_counts_as_absent(folder, tmp_path, monkeypatch, damage):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    for name in ("one", "two"):
        folder.write(f"../templates/aids/{name}.xml.j2", page(f"Page {name}"))
    folder.run("build", "one", "two")
    caches = {path: path.read_bytes() for path in temporary.rglob("*.cache")}
    assert len(caches) == 2
    (other := tmp_path / "other").write_text("whole")
    for path, data in zip(caches, reversed(caches.values()), strict=True):
        path.unlink()
        if damage == "link":
            path.symlink_to(other)
        else:
            planted = bc_magic + pickle.dumps(Planted(tmp_path / "ran"))
            path.write_bytes(
                {"empty": b"", "truncated": data[:40], "pickle": planted, "swapped": data}[damage]
            )
    shutil.rmtree(folder.output)
    folder.run("build", "one", "two")
    assert text_of(folder.output / "one.pdf").strip() == "Page one"
    assert other.read_text() == "whole" and not (tmp_path / "ran").exists()
