"""A session's Markdown as a whole adventure: lines → sections → the drafts of its scenes, cast and handouts."""
