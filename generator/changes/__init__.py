"""All that changes the files of a campaign."""
