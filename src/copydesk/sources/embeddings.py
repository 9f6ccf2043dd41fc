"""The embedding model, which finds a passage that says the same thing in other words."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from copydesk import store
from copydesk.errors import CopydeskError, InputError, MissingExtra
from copydesk.sources.settings import SourcesSettings

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"

_TOKENISER = "tokenizer.json"
_NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_CHECKSUMS = {
    _TOKENISER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    _NETWORKS[0]: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
_MOST_TOKENS = 256
_BY_WORDS = "Ranked by shared words alone, which misses other wordings. To rank by meaning, "


class Embedder:
    """Loads its model when first used."""

    def __init__(self, folder: Path) -> None:
        networks = [folder / name for name in _NETWORKS if (folder / name).is_file()]
        if not networks or not (folder / _TOKENISER).is_file():
            raise InputError(
                f"{folder}: no embedding model is here. It needs {_TOKENISER} and model.onnx. "
                "Correct sources.embedding_model, or remove it and run: copydesk models fetch"
            )
        self.folder, self._network = folder, networks[0]

    @cached_property
    def identity(self) -> bytes:
        """Tells this model from another without reading all of it."""
        size = self._network.stat().st_size
        with self._network.open("rb") as file:
            file.seek(size // 2)
            return b"%d:%b" % (size, file.read(1 << 14))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text."""
        import numpy as np

        tokeniser, session = self._loaded
        wanted = [each.name for each in session.get_inputs()]
        vectors = []
        # One at a time: a quantised model scales by its whole batch, so a text's vector would
        # depend on its neighbours.
        for each in texts:
            ids = np.array([tokeniser.encode(each).ids], dtype=np.int64)
            given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vector = session.run(None, {name: given[name] for name in wanted})[0][0].mean(axis=0)
            vectors.append(vector / np.linalg.norm(vector))
        return np.array(vectors, dtype=np.float32)

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # On texts this short, more threads cost more than they save.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            tokeniser = Tokenizer.from_str((self.folder / _TOKENISER).read_text("utf-8"))
            session = onnxruntime.InferenceSession(
                self._network.read_bytes(), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # Neither library has a base class for its errors.
            raise InputError(
                f"{self.folder}: the embedding model cannot be loaded ({error}). "
                "To get a fresh copy, run: copydesk models fetch"
            ) from None
        tokeniser.no_padding()
        tokeniser.enable_truncation(_MOST_TOKENS)
        return tokeniser, session


_embedder_in = cache(Embedder)


def fetched_folder() -> Path:
    return store.cache_folder() / "models" / MODEL.partition("/")[2]


def find_embedder(settings: store.Settings) -> tuple[Embedder | None, str]:
    """The model that is set or was fetched; else None, and a notice that says how to get it."""
    named = settings.section("sources", SourcesSettings).embedding_model
    if not all(map(find_spec, ("onnxruntime", "tokenizers"))):
        if named:
            raise MissingExtra("The embedding model", "semantic")
        return None, _BY_WORDS + "install the “semantic” extra and run: copydesk models fetch"
    if named or all((fetched_folder() / name).is_file() for name in _CHECKSUMS):
        return _embedder_in(named or fetched_folder()), ""
    return None, _BY_WORDS + "run: copydesk models fetch"


def fetch_model(folder: Path | None = None) -> bool:
    """Download the model into `folder`, by default the cache. False if it was there already."""
    folder = folder or fetched_folder()
    missing = [name for name in _CHECKSUMS if not _is_sound(folder / name, name)]
    for name in missing:
        store.write_atomic(folder / name, _download(name))
    return bool(missing)


def _is_sound(path: Path, name: str) -> bool:
    import hashlib

    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == _CHECKSUMS[name]


def _download(name: str) -> bytes:
    from tempfile import TemporaryDirectory

    if not all(map(find_spec, ("huggingface_hub", "onnxruntime", "tokenizers"))):
        raise MissingExtra("The embedding model", "semantic")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    advice = "or copy the model's folder from another machine and set sources.embedding_model."
    with TemporaryDirectory() as scratch:
        try:
            path = Path(hf_hub_download(MODEL, name, local_dir=scratch, token=False))
        except Exception as error:  # The hub's errors, and those of whichever client it uses.
            cause = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")
            raise CopydeskError(
                f"{MODEL} could not be downloaded ({cause}). Check your connection, {advice}"
            ) from None
        if not _is_sound(path, name):
            raise CopydeskError(
                f"{name} of {MODEL} is not the file that copydesk was measured with, so it was "
                f"not kept. Try again, {advice}"
            )
        return path.read_bytes()
