"""Models to and from the text formats of other tools."""
