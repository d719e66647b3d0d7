"""How the shipped models are trained. Command-line options override these values."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torch import nn

from .graphs import Graph, rebel_graphs, syntax_graphs, wisteria_graphs
from .parser import Parser
from .rebel import Rebel
from .wisteria import Wisteria


@dataclass(frozen=True)
class Recipe:
    build: Callable[[str, Any], nn.Module]
    graphs: Callable[[Any, dict[str, Any]], list[Graph]]
    base: str
    steps: int
    examples_per_step: int
    pretrained_rate: float
    fresh_rate: float
    decay_share: float = 0.5
    seed: int = 1
    rate_scale: float = 1.0
    # False only to measure what the top-K attention adds.
    has_top_k: bool = True
    # The model pack to go on from.
    start: Path | None = None

    def model(self, labels: Any) -> nn.Module:
        model = self.build(self.base, labels)
        if isinstance(model, Wisteria):
            model.classifier.has_top_k = self.has_top_k
        return model


RECIPES = {
    "wisteria": Recipe(
        Wisteria,
        wisteria_graphs,
        "sentence-transformers/all-MiniLM-L6-v2",
        steps=3300,
        decay_share=0.7,
        examples_per_step=1,
        pretrained_rate=1.8e-4,
        fresh_rate=7e-4,
    ),
    "rebel": Recipe(
        Rebel,
        rebel_graphs,
        "google-t5/t5-small",
        steps=2700,
        examples_per_step=3,
        pretrained_rate=1e-3,
        fresh_rate=7e-4,
    ),
    "syntax": Recipe(
        Parser,
        syntax_graphs,
        "sentence-transformers/all-MiniLM-L6-v2",
        steps=2400,
        decay_share=0.7,
        examples_per_step=1,
        pretrained_rate=2.5e-4,
        fresh_rate=1.5e-3,
    ),
}
