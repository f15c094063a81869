import pytest

from generator.preview.views.wording import for_the_page


@pytest.mark.parametrize(
    ("remedy", "shown"),
    [
        ("Add --keep sheet to overwrite it.", "Choose “The imported one” to overwrite it."),
        (
            "add --as ann if this is the same one, or --as with a new id if not",
            "fill in “Its id” with ann if this is the same one, or with a new id if not",
        ),
        (
            "add --as with the hero's present id, or --as ann to make a new file",
            "fill in “Its id” with the hero's present id, or with ann to make a new file",
        ),
        ("add a hero with `hyootrd new character`", "add a hero under Heroes"),
        ("add a Name column", "add a Name column"),
    ],
)
def test_a_remedy_names_the_pages_control_instead_of_the_commands_option(remedy, shown):
    assert for_the_page(remedy) == shown
