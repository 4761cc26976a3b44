"""Plays an editor to the language server."""

import json
import random
import subprocess
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import perf_counter, sleep
from typing import IO

EDITS = 80
# Seconds before each edit. The longer ones let the server begin to settle, so that the edit must interrupt it.
GAPS = 0.05, 0.05, 0.1, 0.45, 0.55, 0.7


def session(command: Sequence[str | Path], path: Path) -> tuple[float, list[float]]:
    """The seconds to the first diagnostics, and from each new typo to those of that version of the text."""
    text, uri, chance = path.read_text("utf-8"), path.as_uri(), random.Random(1)
    lines = [number for number, line in enumerate(text.split("\n")) if line[:1].isalpha()]
    arrivals: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        listener = Thread(target=_listen, args=(server.stdout, arrivals), daemon=True)
        listener.start()

        def send(method: str, params: object, **more: object) -> None:
            body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()

        def timed(method: str, document: dict[str, object], **params: object) -> float:
            start = perf_counter()
            send(method, {"textDocument": {"uri": uri, **document}, **params})
            while True:
                end, body = arrivals.get(timeout=60)
                published = json.loads(body).get("params", {})
                if published.get("version") == document["version"]:
                    assert any("code" in each for each in published["diagnostics"]), published
                    return end - start

        send("initialize", {"capabilities": {}, "processId": None, "rootUri": None}, id=1)
        arrivals.get(timeout=60)
        opening, edits = timed("textDocument/didOpen", {"version": 0, "languageId": "", "text": text}), []
        for version in range(1, EDITS + 1):
            sleep(chance.choice(GAPS))
            place = {"line": chance.choice(lines), "character": 0}
            change = {"range": {"start": place, "end": place}, "text": "Pszyszedł "}
            edits.append(timed("textDocument/didChange", {"version": version}, contentChanges=[change]))
        server.stdin.close()
        listener.join()
    return opening, edits


def _listen(stream: IO[bytes], arrivals: SimpleQueue[tuple[float, bytes]]) -> None:
    while header := stream.readline():
        while stream.readline().strip():
            pass
        body = stream.read(int(header.split()[1]))
        arrivals.put((perf_counter(), body))
