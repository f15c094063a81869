"""The live preview. Saves and clicks become requests, the rebuilder makes proofs, and events tell the page."""
