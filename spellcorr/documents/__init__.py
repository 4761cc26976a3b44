"""A file in, passages of prose out, and back: encodings, containers, formats and directives."""
