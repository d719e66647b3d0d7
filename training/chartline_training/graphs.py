"""The ONNX graphs: what each computes, its inputs and outputs, and their variable axes."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from .layers import EncoderInput
from .parser import Parser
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
        output = self.classifier(*inputs)
        return output.logits, output.attention, output.kept


class InspectionGraph(nn.Module):
    """The pair classifier with words that can be hidden from it, and with what each of its heads did."""

    def __init__(self, model: Wisteria) -> None:
        super().__init__()
        self.classifier = model.classifier

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        output = self.classifier(*inputs)
        by_head, scorers = output.head_attention, self.classifier.weighted(output.scorers)
        return output.logits, output.attention, output.kept, by_head.transpose(0, 1), scorers.transpose(0, 1)


class ParserGraph(nn.Module):
    """One sentence: each word's classes, and its scores for every head and for every relation to that head."""

    def __init__(self, model: Parser) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, shapes: Tensor, membership: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        states = self.model.encoder(ids[None], shapes[None], membership[None])
        words = states[0, 1:]
        return self.model.classify(words), self.model.arcs(states)[0], self.model.relations(words, states)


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
        Graph(
            "inspection",
            InspectionGraph(model),
            {**pair_inputs, "hidden": ["pairs"]},
            {**pair_outputs, "head_attention": ["pairs"], "scorers": ["pairs"]},
            (states, *pairs, (model.classifier.slots(pairs[2]) == 2).float()),
        ),
    ]


def syntax_graphs(model: Parser, example: dict[str, Any]) -> list[Graph]:
    ids, shapes, owners = (torch.tensor(example["sentences"][0][key]) for key in ("ids", "shapes", "owners"))
    membership = (owners == torch.arange(int(owners.max()) + 1)[:, None]).float()
    inputs: Axes = {"ids": ["subwords"], "shapes": ["subwords"], "membership": ["heads", "subwords"]}
    outputs: Axes = {"classes": ["words"], "arcs": ["words", "heads"], "relations": ["words", "heads"]}
    return [Graph("syntax", ParserGraph(model), inputs, outputs, (ids, shapes, membership))]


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
        "markers": ["rows", "steps"],
        "word_states": ["rows", "steps"],
        "head_states": ["rows", "steps"],
        "distances": ["rows", "steps", "words"],
        "pointer_keys": ["rows", "words"],
        "memory": ["rows", "words"],
        "padding": ["rows", "words"],
        "cache": ["rows", "past"],
    }
    decoder_outputs: Axes = {
        "marker_logits": ["rows", "steps"],
        "word_logits": ["rows", "steps", "words"],
        "written": ["rows", "steps"],
    }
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
