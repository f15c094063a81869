"""This module hears from the browser which pages of a file are in view, so that those are set first."""

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields


def note_pages_in_view(app: AppState, fields: RequestFields) -> Reply:
    """Note the first and the last page of a file that the user can see. The fields count them from 1."""
    app.requests.look_at(fields["path"], range(max(fields.number("first") - 1, 0), fields.number("last")))
    return Reply()


ACTIONS = {"in-view": note_pages_in_view}
