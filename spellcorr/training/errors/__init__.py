"""How people mistype: learnt from pairs, mined from text, and imitated."""
