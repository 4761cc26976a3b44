"""The methods for a script without spaces, where an error is one character written for another: Chinese.

    phrases -> sentence -> candidates -> evidence -> classifier -> corrections

The model's files are the usual four, with tables of their own:

    language.bin   the settings, what `script.py` and `candidates.py` read, and the classifiers
    words.bin      a word list, as `storage/hashed_store.py` holds it
    bigrams.bin    the character n-grams of `ngrams.py`
    network.bin    the context network, as `ranking/network.py` holds it
"""
