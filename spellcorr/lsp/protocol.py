"""pygls's protocol, less what stands in our way."""

from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.protocol import LanguageServerProtocol


class PlainProtocol(LanguageServerProtocol):
    def _register_builtin_features(self) -> None:
        """We keep the documents ourselves."""
        super()._register_builtin_features()  # type: ignore[no-untyped-call]
        for method in types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_CLOSE:
            del self.fm.builtin_features[method]

    def notify_in_json(self, method: str, params: Any) -> None:
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def structure_message(self, data: dict[str, Any]) -> Any:
        """A malformed request gets an answer too, or the editor would wait for one."""
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "method" in data and isinstance(data.get("id"), int | str):
                self._send_response(data["id"], error=error.to_response_error())
            raise
