"""
A loss that makes the pair query attend to the words that its answer depends on at the input.

The encoder mixes words before the head sees them, so unguided attention need not rest on the word that decided.
"""

from typing import Any

import torch
from torch import Tensor

from .pair_classifier import offset_from

# Pairs this many words apart hardly share a gradient, so one backward pass serves them all.
LEAST_APART = 64
REACH = 24
ORDERED = (0, 1)


def spaced_pairs(spans: Tensor, pairs: list[dict[str, Any]]) -> list[int]:
    """Some BEFORE and AFTER pairs of near neighbours, no two close together."""
    starts: dict[int, int] = {}
    for index in torch.randperm(len(pairs)).tolist():
        first, second = spans[pairs[index]["entities"], 0].tolist()
        is_free = all(abs(first - other) >= LEAST_APART for other in starts.values())
        if pairs[index]["targets"][0] in ORDERED and abs(first - second) <= REACH and is_free:
            starts[index] = first
    return list(starts)


def word_saliency(score: Tensor, vectors: list[Tensor], memberships: list[Tensor]) -> Tensor:
    """For each word of the note, how strongly `score` answers to a change in its input vectors."""
    gradients = torch.autograd.grad(score, vectors, retain_graph=True)
    sizes = [
        (gradient.norm(dim=-1) * vector.norm(dim=-1)) ** 2 for gradient, vector in zip(gradients, vectors, strict=True)
    ]
    return torch.cat([membership @ size for membership, size in zip(memberships, sizes, strict=True)]).detach()


def alignment_loss(attention: Tensor, slots: Tensor, ends: Tensor, saliency: Tensor) -> Tensor:
    """attention and slots are [pairs, slots]; ends [pairs, 2, 2] holds the two spans, whose own words are left out."""
    distances = torch.minimum(offset_from(slots, ends[:, 0]).abs(), offset_from(slots, ends[:, 1]).abs())
    context = (distances > 0) & (slots < len(saliency))
    target = saliency[slots.clamp(max=len(saliency) - 1)] * (context & (distances <= REACH))
    target = target / target.sum(-1, keepdim=True).clamp(min=1e-20)
    shares = attention / (attention * context).sum(-1, keepdim=True).clamp(min=1e-9)
    return (target * ((target + 1e-9).log() - (shares + 1e-9).log())).sum(-1).mean()
