"""The start and the end of `spellcorr` and `python -m spellcorr`, which are most of a short run."""

import gc
import os
import sys


def run() -> None:
    gc.set_threshold(100_000)  # modules and cached words live to the end, so looking them over is wasted
    try:
        from spellcorr.cli.main import main

        main(prog_name="spellcorr", windows_expand_args=False)  # it would expand `*` and `%X%` in the text of -w
    except KeyboardInterrupt:  # during the imports
        sys.exit(130)
    except SystemExit as ending:
        # All output is written and all files are closed. Freeing each object would only take time.
        os._exit(ending.code if isinstance(ending.code, int) else 1)


if __name__ == "__main__":
    run()
