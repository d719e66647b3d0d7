"""The encoder that the tagger and WISTERIA share. It runs once per window."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel

from .labels import Labels
from .layers import InputEmbedding, attention_pool, join_heads, mlp, split_heads

MOST_WORDS = 256
CONTEXT_HEADS = 8


class ContextLayer(nn.Module):
    """One pre-norm Transformer layer over whole words, with learned positions."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.head_size = width // CONTEXT_HEADS
        self.positions = nn.Parameter(0.02 * torch.randn(MOST_WORDS, width))
        self.attention_norm, self.feed_norm, self.final_norm = (nn.LayerNorm(width) for _ in range(3))
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.feed = mlp(width, 512, width)

    def forward(self, words: Tensor) -> Tensor:
        words = words + self.positions[: words.shape[0]]
        normed = self.attention_norm(words)[None]
        query, key, value = (
            split_heads(f(normed), CONTEXT_HEADS, self.head_size) for f in (self.query, self.key, self.value)
        )
        weights = (query @ key.transpose(-1, -2) * self.head_size**-0.5).softmax(-1)
        words = words + self.out(join_heads(weights @ value))[0]
        states: Tensor = self.final_norm(words + self.feed(self.feed_norm(words)))
        return states


class Encoder(nn.Module):
    """Subwords in; a state and the word classifiers' logits for each word out."""

    def __init__(self, base: str, labels: Labels, state_width: int) -> None:
        super().__init__()
        self.pretrained: Any = AutoModel.from_pretrained(
            base, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        width = self.pretrained.config.hidden_size
        self.embedding = InputEmbedding(self.pretrained.get_input_embeddings(), len(labels["sections"]), dropout=0)
        self.context = ContextLayer(width)
        self.classify = nn.Linear(width, sum(map(len, labels["word"].values())))
        self.narrow = nn.Sequential(nn.Linear(width, state_width), nn.LayerNorm(state_width))

    def forward(self, ids: Tensor, sections: Tensor, line_starts: Tensor, membership: Tensor) -> tuple[Tensor, Tensor]:
        return self.read(self.embedding(ids, sections, line_starts), membership)

    def read(self, vectors: Tensor, membership: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.pretrained.embeddings(inputs_embeds=vectors[None])
        subwords = self.pretrained.encoder(hidden).last_hidden_state[0]
        words = self.context(attention_pool(subwords, membership))
        return self.narrow(words), self.classify(words)
