"""Reads trained weights back from a model pack, so that training can go on from one without its checkpoint."""

from pathlib import Path

import onnx
import torch
from onnx import GraphProto, numpy_helper
from torch import Tensor, nn

from .export import trace
from .graphs import Graph


def restore(model: nn.Module, graphs: list[Graph], pack: Path) -> None:
    """
    The exporter renames and transposes weights. Tracing the same graphs over marked weights shows where each one went.
    Weights that no graph uses stay as they are.
    """
    with torch.no_grad():
        earlier = {parameter: parameter.clone() for parameter in model.parameters()}
        for parameter in earlier:
            parameter.normal_(std=0.02)
        restored = dict(earlier)
        for graph in graphs:
            stored = stored_weights(onnx.load(pack / f"{graph.name}.onnx").graph)
            for name, marked in stored_weights(trace(graph).graph).items():
                if name not in stored:
                    raise ValueError(f"{pack / graph.name}.onnx has another architecture than this release trains.")
                # A layer that scores another set of labels starts afresh.
                if stored[name].shape == marked.shape:
                    restored |= matching(marked, stored[name], list(earlier))
        for parameter, value in restored.items():
            parameter.copy_(value)


def matching(marked: Tensor, stored: Tensor, parameters: list[nn.Parameter]) -> dict[nn.Parameter, Tensor]:
    for parameter in parameters:
        if torch.equal(marked, parameter):
            return {parameter: stored}
        if marked.dim() == 2 and torch.equal(marked.T, parameter):
            return {parameter: stored.T}
        # The weights of the three scoring heads are stored after their softmax.
        if marked.numel() == parameter.numel() == 3 and torch.allclose(marked.flatten(), parameter.softmax(0)):
            return {parameter: stored.flatten().log()}
    return {}


def stored_weights(graph: GraphProto) -> dict[str, Tensor]:
    """Each weight by its name, as float32."""
    arrays = {stored.name: torch.tensor(numpy_helper.to_array(stored)) for stored in graph.initializer}
    for name in [name.removesuffix(".int8") for name in arrays if name.endswith(".int8")]:
        arrays[name] = arrays.pop(f"{name}.int8") * arrays.pop(f"{name}.scale")
    return {name: array for name, array in arrays.items() if array.is_floating_point()}
