"""An import's preview says all that will change, and who will read it."""

import errno
import shutil

from tests.pdfs import text_of

NOTED = "Name,Str,Notes,Secret\nAl,2,Owes the mob money,A spy\n"


def test_the_preview_parts_what_the_player_will_see_from_the_secret(gm):
    said = gm.take("party.csv", NOTED, "--dry-run")
    for_player, _, for_gm = said.partition("The player will see:")[2].partition("Only you will see:")
    assert "Owes the mob money" in for_player and "A spy" not in for_player
    assert "A spy" in for_gm
    assert "If they are yours, add --notes secret." in said


def test_notes_can_be_made_the_secret_even_after_they_were_imported(gm):
    gm.take("party.csv", NOTED)
    gm.take("party.csv", NOTED, "--notes", "secret")
    assert (gm.hero("al").notes, gm.hero("al").secret.split("\n\n")) == ("", ["A spy", "Owes the mob money"])
    gm.folder.run("build", "sheets")
    assert "mob" not in text_of(gm.folder.output / "sheets/al.pdf")


def test_a_change_to_a_weapons_damage_alone_is_shown(gm):
    party = 'Name,Skills\nAl,"Pistol 1 (ranged, {} damage)"\n'
    gm.take("party.csv", party.format(2))
    assert "“1, ranged, 2 damage” -> “1, ranged, 3 damage”" in gm.take("party.csv", party.format(3))


def test_a_name_that_is_like_one_in_the_campaign_is_pointed_out(gm):
    gm.take("party.csv", "Name,Str\nZoe Marhs,2\nGus Orr,1\n")
    said = gm.take("party.csv", "Name,Str\nZoë Marsh,2\nAl Orr,3\n", "--dry-run")
    assert said.count("already has") == 1
    assert "already has “Zoe Marhs”" in said and "“Id” with zoe-marhs" in said
    gm.take("party.csv", "Id,Name,Str\nzoe-marhs,Zoë Marsh,2\n")
    assert sorted(hero.name for hero in gm.campaign.characters.values()) == ["Gus Orr", "Zoë Marsh"]


def test_a_version_is_kept_of_what_an_import_replaces(gm):
    gm.folder.write("characters/al.yaml", old := "name: Al\nstrength: 1\n")
    gm.take("party.csv", "Name,Str\nAl,2\n")
    [version] = (gm.folder.root / "content/.versions").rglob("* import.yaml")
    assert version.read_text("utf-8") == old


def test_a_mistake_stops_an_import_only_if_it_may_hide_the_same_item(gm):
    gm.folder.write("sessions/draft.md", "# Draft\n\n<!-- never closed\n")
    assert "a new hero, Al" in gm.take("party.csv", "Name,Str\nAl,2\n")
    assert "a new encounter, Yard" in gm.take("scenes.csv", "Title,Challenge\nYard,1\n")
    gm.folder.write("characters/bo.yaml", "name: [Bo\n")
    assert "content/characters/bo.yaml" in gm.refused("party.csv", "Name,Str\nBo,2\n")


def test_a_read_only_hero_is_not_replaced(gm):
    file = gm.folder.write("characters/al.yaml", old := "name: Al\nstrength: 1\n")
    file.chmod(0o444)
    said = gm.folder.run("import", gm.file("party.csv", "Name,Str\nAl,2\nBo,3\n"), "--yes", status=1).output
    assert "al.yaml: is read-only, so nothing was written" in said
    assert (file.read_text("utf-8"), list(gm.campaign.characters)) == (old, ["al"])


def test_a_full_disk_is_named(gm, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    gm.folder.write("characters/al.yaml", "name: Al\n")
    monkeypatch.setattr(shutil, "copyfile", no_room)
    assert "(No space left on device); free some space" in gm.refused("party.csv", "Name,Str\nAl,2\n")
