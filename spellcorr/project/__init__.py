"""What any interface needs to work on a user's files: their settings, their correctors, and a run over them.

Nothing here prints, exits or reads a command line.
"""
