"""Text in several languages: the words of each line choose its language, and that language's model corrects it."""
