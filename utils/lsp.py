"""A client for the Language Server Protocol, just enough to drive clangd."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Client:
    def __init__(self, command: list[str], root: Path) -> None:
        self.server = subprocess.Popen(
            [*command, "--log=error", "--background-index=false"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.serial = 0
        diagnostics = {"relatedInformation": True, "codeActionsInline": True}
        actions: Json = {"codeActionLiteralSupport": {}}
        self.request(
            "initialize",
            rootUri=root.resolve().as_uri(),
            capabilities={
                "textDocument": {
                    "publishDiagnostics": diagnostics,
                    "codeAction": actions,
                }
            },
        )

    def send(self, message: Json) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Json:
        assert self.server.stdout
        header = self.server.stdout.readline()
        if not header:
            raise RuntimeError("the language server has stopped")
        self.server.stdout.readline()
        message: Json = json.loads(self.server.stdout.read(int(header.split()[1])))
        return message

    def request(self, method: str, **parameters: Any) -> Any:
        self.serial += 1
        self.send({"id": self.serial, "method": method, "params": parameters})
        while (reply := self.receive()).get("id") != self.serial:
            pass
        return reply["result"]

    def diagnose(self, method: str, document: Json, **parameters: Any) -> list[Json]:
        self.serial += 1
        parameters["textDocument"] = {**document, "version": self.serial}
        self.send({"method": f"textDocument/{method}", "params": parameters})
        while (reply := self.receive().get("params", {})).get("version") != self.serial:
            pass
        diagnostics: list[Json] = reply["diagnostics"]
        return diagnostics

    def open(self, file: Path) -> list[Json]:
        """Opens the file, and waits for its diagnostics."""
        text = file.read_text(errors="replace")
        uri = file.resolve().as_uri()
        return self.diagnose(
            "didOpen", {"uri": uri, "languageId": "cuda", "text": text}
        )

    def edit(self, file: Path, text: str) -> list[Json]:
        """Replaces the text without saving it, and waits for its diagnostics."""
        return self.diagnose(
            "didChange",
            {"uri": file.resolve().as_uri()},
            contentChanges=[{"text": text}],
            wantDiagnostics=True,
        )

    def wait(self, file: Path) -> list[Json]:
        """Waits for the next diagnostics that the server sends for the file."""
        uri = file.resolve().as_uri()
        while (reply := self.receive().get("params", {})).get("uri") != uri:
            pass
        diagnostics: list[Json] = reply["diagnostics"]
        return diagnostics

    def close(self) -> None:
        self.request("shutdown")
        self.send({"method": "exit"})
        self.server.wait()
