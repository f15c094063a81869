"""The record that a fillable sheet keeps of what its fields held when it was made.

It is JSON in a hidden field, as fields are the one thing that every viewer saves. Players keep their forms
for years, so every format that was ever written must stay readable.
"""

import json
from collections.abc import Mapping

BASELINE = "hyootrd_baseline"
FORMAT = 1
UNCOMMENTED = "uncommented"  # a form without this key may show the GM's comments in its fields

Values = Mapping[str, str | bool]


def dot_field(dots: str, number: int) -> str:
    """Return the name of the field for one dot of a row, counted from 1."""
    return f"{dots}_{number}"


def baseline(facts: Values, fields: Values) -> str:
    """Return, as JSON, the record of a fillable form's first values. `facts` are those that it does not show."""
    record = {"format": FORMAT, "facts": facts, "fields": fields, UNCOMMENTED: True}
    return json.dumps(record, separators=(",", ":"))
