"""Parts that both models use."""

import math
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

MASKED = -1e4
WORD_DROPOUT = 0.04


class EncoderInput(NamedTuple):
    """One window. `membership` is [words, subwords]: 1 where the subword is part of the word."""

    ids: Tensor
    sections: Tensor
    line_starts: Tensor
    membership: Tensor

    @staticmethod
    def of(window: dict[str, Any]) -> "EncoderInput":
        words = torch.arange(window["last"] - window["first"] + 1)
        membership = (torch.tensor(window["owners"])[None] == words[:, None]).float()
        ids, sections, line_starts = (torch.tensor(window[key]) for key in ("ids", "sections", "lineStarts"))
        return EncoderInput(ids, sections, line_starts, membership)


class InputEmbedding(nn.Module):
    """Frozen pretrained subword vectors, plus learned ones for the section and for the start of a line."""

    def __init__(self, pretrained: nn.Embedding, section_count: int, dropout: float = WORD_DROPOUT) -> None:
        super().__init__()
        self.dropout = dropout
        self.subwords = pretrained.requires_grad_(False)
        self.layout = nn.Embedding(section_count + 2, pretrained.embedding_dim)
        nn.init.zeros_(self.layout.weight)
        self.scale = 4 * pretrained.weight.std().item()

    def forward(self, ids: Tensor, sections: Tensor, line_starts: Tensor) -> Tensor:
        vectors: Tensor = self.subwords(ids)
        if self.training and self.dropout:
            # Hidden subwords teach the model to read unseen terms from their context.
            vectors = vectors * (torch.rand(ids.shape) >= self.dropout)[..., None]
        layout: Tensor = self.layout(sections + 2) + self.layout(line_starts)
        return vectors + self.scale * layout


def attention_pool(states: Tensor, membership: Tensor) -> Tensor:
    """One vector per group of rows: attention over the group, with its mean as the query."""
    means = membership @ states / membership.sum(-1, keepdim=True)
    scores = means @ states.transpose(-1, -2) / math.sqrt(int(states.shape[-1]))
    return (scores + (1 - membership) * MASKED).softmax(-1) @ states


class DistanceBuckets(nn.Module):
    """Signed distances as bucket numbers: exact nearby, logarithmic further out. A table keeps the graph exact."""

    table: Tensor
    REACH = 256
    EXACT = 6

    def __init__(self) -> None:
        super().__init__()
        sizes = [
            n if n <= self.EXACT else self.EXACT + math.ceil(2 * math.log2(n / self.EXACT))
            for n in range(self.REACH + 1)
        ]
        self.count = 2 * sizes[-1] + 1
        signed = [-size for size in sizes[:0:-1]] + sizes
        self.register_buffer("table", torch.tensor(signed) + sizes[-1], persistent=False)

    def forward(self, distance: Tensor) -> Tensor:
        return self.table[(distance.float().clamp(-self.REACH, self.REACH) + self.REACH).long()]


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def split_heads(vectors: Tensor, heads: int, size: int) -> Tensor:
    """[batch, length, heads * size] to [batch, heads, length, size]."""
    return vectors.reshape(vectors.shape[0], vectors.shape[1], heads, size).transpose(1, 2)


def join_heads(vectors: Tensor) -> Tensor:
    return vectors.transpose(1, 2).flatten(2)


def summed_loss(logits: Tensor, targets: Tensor, sizes: list[int], minor_weight: float) -> Tensor:
    """The cross-entropies of classifiers whose logits lie side by side. Negative targets are ignored."""
    losses: list[Tensor] = [
        nn.functional.cross_entropy(part, target, reduction="sum") / (target >= 0).sum().clamp(min=1)
        for part, target in zip(torch.split(logits, sizes, -1), targets.T, strict=True)
    ]
    return losses[0] + minor_weight * torch.stack(losses[1:]).sum()


def divergence(logits: Tensor, taught: Tensor, sizes: list[int]) -> Tensor:
    """The summed KL divergences of the last classifiers, whose sizes are given."""
    own, wanted = (torch.split(scores[:, -sum(sizes) :], sizes, -1) for scores in (logits, taught))
    parts = [
        nn.functional.kl_div(mine.log_softmax(-1), theirs.softmax(-1), reduction="batchmean")
        for mine, theirs in zip(own, wanted, strict=True)
    ]
    return torch.stack(parts).sum()
