"""Writes a model pack: quantised graphs, tokenizers, known answers and the manifest."""

import hashlib
import io
import json
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from .graphs import Graph
from .quantise import quantise
from .recipes import RECIPES
from .run_folder import RunFolder

PACK_FORMAT = 1
DEFAULT_K = 8


def export_pack(runs: Path, pack: Path, about: dict[str, Any], start: Path | None = None) -> None:
    """
    `about` holds the pack's name, training data and licences, which no checkpoint knows. A model that has no run is
    copied from the pack `start`. The parser is optional.
    """
    earlier = json.loads((start / "manifest.json").read_text()) if start else {"files": {}, "models": {}}
    files: dict[str, bytes] = {name: (start / name).read_bytes() for name in earlier["files"]} if start else {}
    models = earlier["models"]
    for name, recipe in RECIPES.items():
        run = RunFolder(runs / name)
        if not run.checkpoint.exists():
            continue
        with torch.no_grad():
            for graph in recipe.graphs(load_trained(name, run), run.probe_example()):
                files[f"{graph.name}.onnx"] = to_onnx(graph)
                files[f"{graph.name}.probe.json"] = compact_json(known_answer(graph))
        files[f"{name}.tokenizer.json"] = compact_json(json.loads(run.tokenizer.read_bytes()))
        saved, special = run.load(), json.loads(run.special_tokens.read_text())
        models[name] = {"base": saved["base"], "steps": saved["step"], "seed": saved["seed"], "specialTokens": special}
        if name == "rebel":
            models[name]["takesDrafts"] = True
    if missing := {"wisteria", "rebel"} - models.keys():
        raise ValueError(f"{runs} has no run of {' or '.join(sorted(missing))}. Train it, or give --from.")
    own = RunFolder(runs / "wisteria")
    labels = own.labels() if own.checkpoint.exists() else earlier["labels"]
    pack.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (pack / name).write_bytes(content)
    hashes = {
        name: {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()} for name, content in files.items()
    }
    manifest = {"format": PACK_FORMAT, "k": DEFAULT_K, **about, "models": models, "files": hashes, "labels": labels}
    (pack / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


def load_trained(name: str, run: RunFolder) -> nn.Module:
    saved = run.load()
    model = replace(RECIPES[name], base=saved["base"], has_top_k=saved.get("has_top_k", True)).model(run.labels())
    model.load_state_dict(saved["model"])
    return model.eval()


def trace(graph: Graph) -> onnx.ModelProto:
    named = {**graph.inputs, **graph.outputs}
    axes = {name: {axis: label for axis, label in enumerate(labels) if label} for name, labels in named.items()}
    traced: Any = io.BytesIO()
    warnings.filterwarnings("ignore", "Converting a tensor to a Python")
    # The tracing exporter, because K has to stay an input of TopK.
    torch.onnx.export(
        graph.module.eval(),
        graph.probe,
        traced,
        input_names=list(graph.inputs),
        output_names=list(graph.outputs),
        dynamic_axes=axes,
        opset_version=17,
        dynamo=False,
    )
    return onnx.load_from_string(traced.getvalue())


def to_onnx(graph: Graph) -> bytes:
    model = trace(graph)
    quantise(model.graph)
    onnx.checker.check_model(model)
    content: bytes = model.SerializeToString()
    return content


def known_answer(graph: Graph) -> dict[str, Any]:
    """A small input with PyTorch's unquantised answer. The app checks each back end against it."""
    outputs = zip(graph.outputs, graph.module.eval()(*graph.probe), strict=True)
    return {
        "inputs": {name: described(tensor) for name, tensor in zip(graph.inputs, graph.probe, strict=True)},
        "outputs": {name: described(tensor) for name, tensor in outputs if tensor.is_floating_point()},
    }


def described(tensor: Tensor) -> dict[str, Any]:
    kind = "float32" if tensor.is_floating_point() else "int64"
    return {"type": kind, "dims": list(tensor.shape), "data": [round(value, 3) for value in tensor.flatten().tolist()]}


def compact_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
