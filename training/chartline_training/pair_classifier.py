"""WISTERIA's pair-specific part: top-K cross-attention, three scoring heads and label-aware gates."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .layers import MASKED, DistanceBuckets, attention_pool, mlp

WIDTH = 192
HEADS = 8
HEAD_SIZE = WIDTH // HEADS
BIAFFINE_WIDTH = 48
QUERIES = 3


class PairOutput(NamedTuple):
    logits: Tensor
    # [pairs, queries, slots], before the cut: averaged over the heads, and with a head axis in front.
    attention: Tensor
    head_attention: Tensor
    kept: Tensor
    # The logits of the biaffine, fusion and context heads, each by itself.
    scorers: Tensor


class TopKAttention(nn.Module):
    """Cross-attention from e1, e2 and the pair over the window, then a second attention over the K best words."""

    def __init__(self, bucket_count: int) -> None:
        super().__init__()
        self.query, self.key, self.second_query, self.value = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        # A word's position against each entity stands in for the paper's entity markers.
        self.position_scores = nn.Linear(WIDTH, 2 * bucket_count)
        self.position_values = nn.Embedding(2 * bucket_count, WIDTH)
        nn.init.normal_(self.position_values.weight, std=0.3)
        nearness = -0.15 * (torch.arange(bucket_count) - bucket_count // 2).abs()
        self.position_scores.bias.data = nearness.repeat(2)

    def forward(
        self, queries: Tensor, states: Tensor, window: Tensor, padding: Tensor, positions: list[Tensor], k: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """queries [pairs, 3, width]; window, padding and each of positions [pairs, slots]."""
        pairs = queries.shape[0]
        keys = self.key(states).reshape(-1, HEADS, HEAD_SIZE).permute(1, 2, 0)
        asked = self.query(queries).reshape(-1, HEADS, HEAD_SIZE).transpose(0, 1) * HEAD_SIZE**-0.5
        over_note = (asked @ keys).reshape(HEADS, pairs, QUERIES, -1)
        slots = [tensor[:, None].expand(-1, QUERIES, -1) for tensor in (window, padding, *positions)]
        scores = over_note.gather(3, slots[0][None].expand(HEADS, -1, -1, -1))
        by_position = self.position_scores(queries)
        bias = by_position.gather(2, slots[2]) + by_position.gather(2, slots[3]) + slots[1] * MASKED
        by_head = (scores + bias).softmax(-1)
        attention = by_head.mean(0)

        kept_weights, kept = attention.topk(k, dim=-1)
        word, padded, from_e1, from_e2 = (tensor.gather(2, kept) for tensor in slots)
        values = (
            nn.functional.embedding(word, self.value(states))
            + self.position_values(from_e1)
            + self.position_values(from_e2)
        )
        second = (values * self.second_query(queries)[:, :, None]).sum(-1) * WIDTH**-0.5
        # The first weights enter as a prior, which is how a gradient reaches them through the cut.
        weights = (second + (kept_weights + 1e-9).log() + padded * MASKED).softmax(-1)
        return (weights[..., None] * values).sum(2), attention, by_head, kept


class PairClassifier(nn.Module):
    def __init__(self, label_count: int, run_words: int) -> None:
        super().__init__()
        self.label_count, self.run_words = label_count, run_words
        self.buckets = DistanceBuckets()
        self.has_top_k = True
        self.gaps = nn.Embedding(2 * self.buckets.count, WIDTH)
        nn.init.normal_(self.gaps.weight, std=0.3)
        self.as_e1, self.as_e2 = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.pair = mlp(2 * WIDTH, 2 * WIDTH, WIDTH)
        self.attend = TopKAttention(self.buckets.count)
        self.biaffine_e1 = mlp(WIDTH, BIAFFINE_WIDTH, label_count * (BIAFFINE_WIDTH + 1))
        self.biaffine_e2 = nn.Sequential(nn.Linear(WIDTH, BIAFFINE_WIDTH), nn.GELU())
        self.fusion_head = mlp(2 * QUERIES * WIDTH, 256, label_count)
        self.context_head = mlp(QUERIES * WIDTH, WIDTH, label_count)
        self.label_embeddings = nn.Linear(WIDTH, label_count)
        self.head_weights = nn.Parameter(torch.zeros(3))

    def forward(
        self,
        states: Tensor,
        spans: Tensor,
        pairs: Tensor,
        runs: Tensor,
        sentence_gaps: Tensor,
        k: Tensor,
        hidden: Tensor | None = None,
    ) -> PairOutput:
        """`hidden` is [pairs, slots]: 1 where a word is kept from all three queries."""
        words = torch.arange(states.shape[0])
        entities = attention_pool(states, (offset_from(words[None], spans) == 0).float())
        first, second = pairs[:, 0], pairs[:, 1]
        word_gaps = self.buckets(spans[second][:, 0] - spans[first][:, 0])
        gap = self.gaps(word_gaps) + self.gaps(self.buckets(sentence_gaps) + self.buckets.count)
        e1, e2 = self.as_e1(entities)[first] + gap, self.as_e2(entities)[second] + gap
        queries = torch.stack([e1, e2, self.pair(torch.cat([e1, e2], -1))], 1)

        slots = self.slots(runs)
        inside = (slots < states.shape[0]).long()
        positions = [
            self.buckets(offset_from(slots, spans[first])),
            self.buckets(offset_from(slots, spans[second])) + self.buckets.count,
        ]
        padding = 1 - inside.float() if hidden is None else 1 - inside.float() * (1 - hidden)
        context, attention, by_head, kept = self.attend(queries, states, slots * inside, padding, positions, k)

        if not self.has_top_k:
            context = context * 0

        forms = self.biaffine_e1(e1).reshape(-1, self.label_count, BIAFFINE_WIDTH + 1)
        biaffine = (forms[..., :-1] * self.biaffine_e2(e2)[:, None]).sum(-1) + forms[..., -1]
        gates = 2 * self.label_embeddings(context[:, 2]).sigmoid()
        fusion = gates * self.fusion_head(torch.cat([queries, context], 1).flatten(1))
        heads = torch.stack([biaffine, fusion, gates * self.context_head(context.flatten(1))])
        return PairOutput(self.weighted(heads).sum(0), attention, by_head, kept, heads)

    def weighted(self, scorers: Tensor) -> Tensor:
        return self.head_weights.softmax(0)[:, None, None] * scorers

    def slots(self, runs: Tensor) -> Tensor:
        """The word in each slot of each pair's window."""
        return (runs[:, :, None] + torch.arange(self.run_words)).flatten(1)


def offset_from(words: Tensor, spans: Tensor) -> Tensor:
    """How far each word lies before (negative) or after a span; 0 inside it. One row per span."""
    return (words - spans[:, 1:]).float().relu() - (spans[:, :1] - words).float().relu()
