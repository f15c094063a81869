"""The live preview. The watcher and the page ring at the desk; the studio makes proofs; the board tells the page."""
