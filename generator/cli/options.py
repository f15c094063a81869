"""Options that several commands share."""

import click

paper = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="Instead of the paper in campaign.yaml.",
)
seed = click.option("--seed", help="Instead of the seed in campaign.yaml: other dice on every card.")
theme = click.option("--theme", metavar="NAME", help="default, ink-saver, large-print or one of your own.")
out = click.option(
    "--out", metavar="DIR", type=click.Path(file_okay=False), help="Write here instead of in output/."
)
