"""The four ONNX graphs: what each computes, its inputs and outputs, and their variable axes."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from .layers import EncoderInput
from .rebel import Rebel
from .wisteria import Wisteria

PROBE_WORDS = 9
# Axis names by position; None is a fixed size.
Axes = dict[str, list[str | None]]
ENCODER_INPUTS: Axes = {
    "ids": ["subwords"],
    "sections": ["subwords"],
    "line_starts": ["subwords"],
    "membership": ["words", "subwords"],
}


@dataclass
class Graph:
    name: str
    module: nn.Module
    inputs: Axes
    outputs: Axes
    probe: tuple[Tensor, ...]


class PairGraph(nn.Module):
    def __init__(self, model: Wisteria) -> None:
        super().__init__()
        self.classifier = model.classifier

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        logits, attention, kept, _ = self.classifier(*inputs)
        return logits, attention, kept


class RebelEncoderGraph(nn.Module):
    def __init__(self, model: Rebel) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        words = self.model.encoder(*inputs)
        return words, *self.model.decoder.memorise(words)


def probe_input(window: dict[str, Any]) -> EncoderInput:
    """The first few words of a window."""
    ids, sections, line_starts, membership = EncoderInput.of(window)
    membership = membership[:PROBE_WORDS]
    length = int(membership[-1].nonzero().max()) + 1
    return EncoderInput(ids[:length], sections[:length], line_starts[:length], membership[:, :length])


def wisteria_graphs(model: Wisteria, example: dict[str, Any]) -> list[Graph]:
    window = probe_input(example["windows"][0])
    states, _ = model.encoder(*window)
    runs = [[0, model.classifier.run_words]] * 2
    pairs = tuple(map(torch.tensor, ([[0, 1], [3, 3], [5, 7]], [[0, 1], [2, 1]], runs, [0, -1], 4)))
    pair_inputs: Axes = {
        "states": ["words"],
        "spans": ["entities"],
        "pairs": ["pairs"],
        "runs": ["pairs"],
        "sentence_gaps": ["pairs"],
        "k": [],
    }
    pair_outputs: Axes = {"logits": ["pairs"], "attention": ["pairs"], "kept": ["pairs", None, "k"]}
    return [
        Graph("encoder", model.encoder, ENCODER_INPUTS, {"states": ["words"], "logits": ["words"]}, tuple(window)),
        Graph("pairs", PairGraph(model), pair_inputs, pair_outputs, (states, *pairs)),
    ]


def rebel_graphs(model: Rebel, example: dict[str, Any]) -> list[Graph]:
    chunk = probe_input(example["chunk"])
    encoder = RebelEncoderGraph(model)
    words, pointer_keys, memory = (tensor[:4] for tensor in encoder(*chunk))
    step = (
        torch.tensor([1]),
        words[2:3],
        words[2:3],
        torch.arange(4)[None] - 2,
        pointer_keys,
        memory,
        torch.tensor([0.0, 0, 0, 1]),
        memory[:2],
    )
    decoder_inputs: Axes = {
        "markers": ["rows"],
        "word_states": ["rows"],
        "head_states": ["rows"],
        "distances": ["rows", None, "words"],
        "pointer_keys": ["rows", "words"],
        "memory": ["rows", "words"],
        "padding": ["rows", "words"],
        "cache": ["rows", "steps"],
    }
    decoder_outputs: Axes = {"marker_logits": ["rows"], "word_logits": ["rows", None, "words"], "written": ["rows"]}
    return [
        Graph(
            "rebel-encoder",
            encoder,
            ENCODER_INPUTS,
            {"states": ["words"], "pointer_keys": ["words"], "memory": ["words"]},
            tuple(chunk),
        ),
        Graph("rebel-decoder", model.decoder, decoder_inputs, decoder_outputs, tuple(tensor[None] for tensor in step)),
    ]
