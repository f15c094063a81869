"""The spare people that a GM's pack offers."""

from generator.invent.spare_names import spare_names
from generator.sources.loader import load


def spares(folder, session="one"):
    folder.write(f"sessions/{session}.yaml", "title: A Night")
    campaign = load(folder.root)
    return spare_names(campaign, campaign.sessions[session])


def test_twenty_different_people_follow_the_seed_and_the_session(folder):
    first = spares(folder)
    assert [len(set(column)) for column in zip(*first, strict=True)] == [20, 20, 20]
    assert spares(folder) == first != spares(folder, "two")
    folder.write("campaign.yaml", "seed: other")
    assert spares(folder) != first


def test_none_shares_a_name_with_the_campaigns_people(folder):
    (given, _), (_, surname), (other, _) = (spare.name.split() for spare in spares(folder)[:3])
    folder.write("characters/a.yaml", f"name: {given.upper()} Nobody")
    folder.write("foes/b.yaml", f"name: Dr. {surname}, dentist")
    folder.write("encounters/c.yaml", f"title: C\nfoes: [{{name: Big {other}}}]")
    names = spares(folder)
    assert len(names) == 20
    assert not {given, surname, other} & {word for spare in names for word in spare.name.split()}


def test_a_campaign_that_has_used_every_name_still_gets_twenty(folder):
    folder.run("generate", "heroes", "--count", 70)
    names = {spare.name for spare in spares(folder)}
    assert len(names) == 20
    assert not names & {hero.name for hero in load(folder.root).characters.values()}


def test_a_mistake_in_the_tables_does_not_stop_game_night(folder):
    folder.write("tables/mine.yaml", "trades: [unclosed")
    assert len(spares(folder)) == 20
