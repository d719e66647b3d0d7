"""How the shipped models are trained. Command-line options override these values."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import nn

from .labels import Labels
from .rebel import Rebel
from .wisteria import Wisteria


@dataclass(frozen=True)
class Recipe:
    build: Callable[[str, Labels], nn.Module]
    base: str
    steps: int
    examples_per_step: int
    pretrained_rate: float
    fresh_rate: float
    decay_share: float = 0.5
    seed: int = 1


RECIPES = {
    "wisteria": Recipe(
        Wisteria,
        "sentence-transformers/all-MiniLM-L6-v2",
        steps=3300,
        decay_share=0.45,
        examples_per_step=1,
        pretrained_rate=1.8e-4,
        fresh_rate=7e-4,
    ),
    "rebel": Recipe(
        Rebel, "google-t5/t5-small", steps=2700, examples_per_step=3, pretrained_rate=1e-3, fresh_rate=7e-4
    ),
}
