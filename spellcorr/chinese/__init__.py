"""The methods for a script without spaces, where an error is one character written for another: Chinese.

    phrases -> sentence -> candidates -> evidence -> network -> corrections

The model's files are the usual three, with tables of their own:

    language.bin   the settings, what `script.py` and `candidates.py` read, and the networks
    words.bin      a word list, as `storage/hashed_store.py` holds it
    bigrams.bin    the character n-grams of `ngrams.py`
"""
