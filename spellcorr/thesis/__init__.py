"""The six methods of Rutkowski's thesis, for study, with their training."""
