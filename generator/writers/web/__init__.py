"""What the web edition and the e-book share: the document as pages of XHTML, and their stylesheet."""
