"""A small client of the language server, which can also say what no editor would."""

import json
import subprocess
from pathlib import Path
from queue import SimpleQueue
from threading import Thread


class Editor:
    def __init__(self, *options, root=".", **capabilities):
        self.server = subprocess.Popen(["spellcorr", "--lsp", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._inbox, self._number, self._versions = SimpleQueue(), 0, {}
        self.published, self.messages = {}, []
        Thread(target=self._listen, daemon=True).start()
        hello = {"processId": None, "rootUri": root and uri(root), "capabilities": capabilities}
        self.capabilities = self.ask("initialize", hello)["result"]["capabilities"]
        self.tell("initialized", {})

    def _listen(self):
        with self.server.stdout as stream:
            while header := stream.readline():
                while stream.readline().strip():
                    pass
                self._inbox.put(json.loads(stream.read(int(header.split()[1]))))

    def _receive(self):
        message = self._inbox.get(timeout=60)
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        elif message.get("method") == "window/showMessage":
            self.messages.append(message["params"]["message"])
        return message

    def send(self, body):
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def tell(self, method, params, **more):
        self.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode())

    def ask(self, method, params):
        self._number += 1
        self.tell(method, params, id=self._number)
        return next(message for message in iter(self._receive, None) if message.get("id") == self._number)

    def open(self, name, text=None, language=""):
        text, self._versions[name] = Path(name).read_bytes().decode() if text is None else text, 1
        document = {"uri": uri(name), "languageId": language, "version": 1, "text": text}
        self.tell("textDocument/didOpen", {"textDocument": document})
        return self.diagnostics(name)

    def edit(self, name, text, *place):
        """Replace a range, given as four numbers, or else the whole text."""
        self._versions[name] += 1
        change = {"text": text} | ({"range": span(*place)} if place else {})
        document = {"uri": uri(name), "version": self._versions[name]}
        self.tell("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
        return self.diagnostics(name)

    def diagnostics(self, name, until=lambda found: True):
        """Those of the latest version, once they are as wanted."""
        while True:
            latest = self.published.get(uri(name), {})
            if latest.get("version") == self._versions[name] and until(latest["diagnostics"]):
                return latest["diagnostics"]
            self._receive()

    def actions(self, name, *place, **context):
        params = {"textDocument": {"uri": uri(name)}, "range": span(*place), "context": {"diagnostics": [], **context}}
        return self.ask("textDocument/codeAction", params)["result"]

    def close(self):
        self.server.stdin.close()
        return self.server.wait(60)


def uri(name):
    return name if ":" in name else Path(name).absolute().as_uri()


def span(line, start, last, end):
    return {"start": {"line": line, "character": start}, "end": {"line": last, "character": end}}


def messages(diagnostics):
    return [each["message"] for each in diagnostics]
