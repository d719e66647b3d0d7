"""The tagger and WISTERIA, trained together on one note a step."""

from typing import Any

import torch
from torch import Tensor, nn

from .encoder import Encoder
from .labels import Labels
from .layers import EncoderInput
from .pair_classifier import WIDTH, PairClassifier

# K changes from step to step, so that it can be an input of the graph.
TRAINING_KS = [2, 4, 8, 8, 8, 16, 32]
OTHER_PAIRS_SHARE = 0.25
REVERSED_SHARE = 0.2
# The first classifier of each group (tags, relation) has weight 1.
MINOR_WORD_WEIGHT = 0.3
MINOR_PAIR_WEIGHT = 0.15
SINGLE_HEAD_WEIGHT = 0.2


class Wisteria(nn.Module):
    def __init__(self, base: str, labels: Labels) -> None:
        super().__init__()
        self.word_sizes = [len(names) for names in labels["word"].values()]
        self.pair_sizes = [len(names) for names in labels["pair"].values()]
        self.encoder = Encoder(base, labels, WIDTH)
        self.classifier = PairClassifier(sum(self.pair_sizes), labels["runWords"])

    def forward(self, note: dict[str, Any]) -> dict[str, Tensor]:
        """The losses for one example."""
        encoded = [self.encoder(*EncoderInput.of(window)) for window in note["windows"]]
        states, word_logits = (torch.cat(parts) for parts in zip(*encoded, strict=True))
        losses = {
            "words": summed_loss(word_logits, torch.tensor(note["wordTargets"]), self.word_sizes, MINOR_WORD_WEIGHT)
        }
        if pairs := sample_pairs(note["pairs"]):
            k = torch.tensor(TRAINING_KS)[torch.randint(len(TRAINING_KS), ())]
            logits, _, _, heads = self.classifier(states, *pair_inputs(note["spans"], pairs), k)
            targets = torch.tensor([pair["targets"] for pair in pairs])
            losses["pairs"] = summed_loss(logits, targets, self.pair_sizes, MINOR_PAIR_WEIGHT)
            losses["heads"] = SINGLE_HEAD_WEIGHT * summed_loss(
                heads.flatten(0, 1), targets.repeat(3, 1), self.pair_sizes, MINOR_PAIR_WEIGHT
            )
        return losses


def sample_pairs(pairs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    draws = torch.rand(len(pairs), 2).tolist()
    return [
        pair["backward" if turn < REVERSED_SHARE else "forward"]
        for pair, (keep, turn) in zip(pairs, draws, strict=True)
        if pair["backbone"] or keep < OTHER_PAIRS_SHARE
    ]


def pair_inputs(spans: list[list[int]], pairs: list[dict[str, Any]]) -> tuple[Tensor, ...]:
    return torch.tensor(spans), *(
        torch.tensor([pair[key] for pair in pairs]) for key in ("entities", "runs", "sentenceGap")
    )


def summed_loss(logits: Tensor, targets: Tensor, sizes: list[int], minor_weight: float) -> Tensor:
    """The cross-entropies of classifiers whose logits lie side by side. Negative targets are ignored."""
    losses: list[Tensor] = [
        nn.functional.cross_entropy(part, target, reduction="sum") / (target >= 0).sum().clamp(min=1)
        for part, target in zip(torch.split(logits, sizes, -1), targets.T, strict=True)
    ]
    return losses[0] + minor_weight * torch.stack(losses[1:]).sum()
