"""Numbers as people type them, and as we print them."""

import pytest

from generator.text.numbers import numeral, read_integer, signed


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((two, 2) for two in ("2", " +2 ", "+ 2", "02", "2.0", "＋２")),
        *((f"{minus}2", -2) for minus in "-−–—‑"),
        *((other, None) for other in ("", "2.5", "1.000", "1,000", "1e3", "two", "--2", "9" * 5000)),
    ],
    ids=lambda value: str(value)[:9],
)
def test_a_whole_number_as_people_type_it(typed, value):
    assert read_integer(typed) == value


def test_what_is_printed_reads_back():
    assert [signed(-2), signed(0), numeral(-2), numeral(2)] == ["−2", "+0", "−2", "2"]
    assert all(read_integer(signed(n)) == read_integer(numeral(n)) == n for n in range(-20, 20))
