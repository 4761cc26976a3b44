"""Which candidate was meant, and how sure that is."""
