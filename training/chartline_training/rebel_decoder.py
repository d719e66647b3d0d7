"""REBEL's decoder: T5 blocks that read and write markers and pointers to words, with a key-value cache."""

from typing import Any

import torch
from torch import Tensor, nn

from .layers import MASKED, DistanceBuckets
from .t5 import PositionBias, attend

POINTER_WIDTH = 128


class RebelDecoder(nn.Module):
    def __init__(self, stack: Any, marker_vectors: Tensor) -> None:
        super().__init__()
        self.pretrained: Any = stack.block
        self.width = width = stack.config.d_model
        # T5's vectors are some twenty times larger than freshly made layers give.
        self.scale = marker_vectors.std().item()
        self.markers = nn.Embedding.from_pretrained(marker_vectors / self.scale, freeze=False)  # type: ignore[no-untyped-call]
        self.read_word, self.read_head = nn.Linear(width, width), nn.Linear(width, width)
        self.norm = nn.LayerNorm(width)
        self.feed = nn.Sequential(nn.Linear(2 * width, width), nn.GELU())
        self.marker_logits = nn.Linear(width, len(marker_vectors))
        self.buckets = DistanceBuckets()
        self.pointer_query, self.pointer_distance = (
            nn.Linear(width, POINTER_WIDTH),
            nn.Linear(width, self.buckets.count),
        )
        self.pointer_key = nn.Linear(3 * width, POINTER_WIDTH)
        self.position_bias = PositionBias(self.pretrained[0].layer[0].SelfAttention, causal=True)

    def memorise(self, words: Tensor) -> tuple[Tensor, Tensor]:
        """What every step needs of a chunk's words: pointer keys, and each layer's keys and values side by side."""
        edge = torch.zeros_like(words[:1])
        neighbours = torch.cat([torch.cat([edge, words[:-1]]), words, torch.cat([words[1:], edge])], -1)
        crosses = [block.layer[1].EncDecAttention for block in self.pretrained]
        # The pretrained cross-attention expects the encoder's own, smaller scale.
        return self.pointer_key(neighbours), torch.cat(
            [project(words * 0.2) for cross in crosses for project in (cross.k, cross.v)], -1
        )

    def forward(
        self,
        markers: Tensor,
        word_states: Tensor,
        head_states: Tensor,
        distances: Tensor,
        pointer_keys: Tensor,
        memory: Tensor,
        padding: Tensor,
        cache: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """
        markers [batch, steps]; distances [batch, steps, words]; padding [batch, words]. `memory` and `cache` are
        [batch, length, layers * 2 * width]. Returns marker logits, word logits and the steps' rows of the cache.
        """
        token = self.markers(markers) + self.read_word(word_states) + self.read_head(head_states)
        hidden = self.scale * token
        causal = self.position_bias(cache.shape[1], markers.shape[1])
        cached, remembered, written = torch.split(cache, self.width, -1), torch.split(memory, self.width, -1), []
        for index, block in enumerate(self.pretrained):
            own, cross, feed = block.layer
            normed = own.layer_norm(hidden)
            written += [own.SelfAttention.k(normed), own.SelfAttention.v(normed)]
            keys, values = (torch.cat([cached[at], written[at]], 1) for at in (2 * index, 2 * index + 1))
            hidden = hidden + attend(own.SelfAttention, normed, keys, values, causal)
            keys, values = remembered[2 * index : 2 * index + 2]
            hidden = hidden + attend(
                cross.EncDecAttention, cross.layer_norm(hidden), keys, values, padding[:, None, None] * MASKED
            )
            hidden = feed(hidden)
        state = self.feed(torch.cat([self.norm(hidden), token], -1))
        by_content = self.pointer_query(state) @ pointer_keys.transpose(1, 2) * POINTER_WIDTH**-0.5
        by_distance = self.pointer_distance(state).gather(2, self.buckets(distances))
        return self.marker_logits(state), by_content + by_distance, torch.cat(written, -1)
