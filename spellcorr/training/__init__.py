"""From text to a model. Nothing on the correcting path imports this."""
