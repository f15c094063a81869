"""A hero from a saved email, however the mail program wrote it."""

from email.message import EmailMessage

import pytest

STORY = (
    "Raised in a lighthouse by an aunt who talked to the drowned, and who left her the lamp and the debts."
)
TEXT = (
    f"Hi!\n\nName: Zoë Marsh\nStr 2, Will 4\nSkills: Seance 3, Hide 2\nBackground: {STORY}\n\nThanks,\nPat\n"
)
HTML = (
    "<html><head><style>p {color: red}</style></head><body><div>Hi!</div><div><br></div>"
    "<div><b>Name:</b> Zo&euml; Marsh</div><div>Str 2, Will 4<br>Skills:</div><ul><li>Seance 3</li>\n<li>Hide 2</li></ul>"
    f"<p>Background: {STORY}</p><div><br></div><div>See you on Friday</div></body></html>"
)


def email(text=TEXT, **how):
    message = EmailMessage()
    message["From"], message["Subject"] = "Pat <pat@example.org>", "Character: my hero"
    message.set_content(text, **how)
    return message


def with_html():
    (message := email()).add_alternative("<p>Name: Someone Else</p>", subtype="html")
    return message


SAME_HERO = {
    "quoted-printable.eml": email(cte="quoted-printable"),
    "base64.eml": email(cte="base64"),
    "latin.eml": email(charset="iso-8859-1"),
    "flowed.eml": email(TEXT.replace("aunt ", "aunt \n"), params={"format": "flowed"}),
    "both.eml": with_html(),
    "html.eml": email(HTML, subtype="html"),
    "show original.txt": email(cte="quoted-printable"),
}


@pytest.mark.parametrize("name", SAME_HERO)
def test_an_email_gives_its_hero(gm, name):
    gm.take(name, SAME_HERO[name].as_bytes())
    [hero] = gm.campaign.characters.values()
    assert (hero.name, hero.strength, hero.willpower, hero.background) == ("Zoë Marsh", 2, 4, STORY)
    assert gm.dots("zoe-marsh") == {"Seance": 3, "Hide": 2}


def test_an_attached_sheet_is_imported_and_other_attachments_are_named(gm):
    message = email("Here is my hero.")
    message.add_attachment(b"Name,Str\nAl,3\n", "text", "csv", filename="al.csv")
    message.add_attachment(b"GIF89a", "image", "gif", filename="logo.gif")
    said = gm.take("pat.eml", message.as_bytes())
    assert gm.hero("al").strength == 3
    assert "“logo.gif” is left out" in said


def test_an_email_with_no_hero_says_what_is_looked_for(gm):
    assert "pat.eml: has no hero that can be read" in gm.refused("pat.eml", email("See you!").as_bytes())
