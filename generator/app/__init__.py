"""The page that `serve` opens. Views show the files and edit them, and the rebuilder sets what they show."""
