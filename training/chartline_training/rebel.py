"""REBEL: a shortened T5 that generates typed triplets from a chunk."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoTokenizer, T5Model

from .labels import Labels
from .layers import EncoderInput, InputEmbedding
from .rebel_decoder import RebelDecoder
from .t5 import PositionBias, attend

ENCODER_LAYERS = 4
DECODER_LAYERS = 2
USUAL_ENTITIES = 16


class RebelEncoder(nn.Module):
    """Subwords in, one state per word out."""

    def __init__(self, stack: Any, section_count: int) -> None:
        super().__init__()
        self.pretrained: Any = stack.block
        self.embedding = InputEmbedding(stack.embed_tokens, section_count)
        self.position_bias = PositionBias(self.pretrained[0].layer[0].SelfAttention, causal=False)
        self.subword_norm = stack.final_layer_norm
        self.word_norm = nn.LayerNorm(stack.config.d_model)

    def forward(self, ids: Tensor, sections: Tensor, line_starts: Tensor, membership: Tensor) -> Tensor:
        hidden = self.embedding(ids, sections, line_starts)[None]
        bias = self.position_bias(0, ids.shape[0])
        for block in self.pretrained:
            own, feed = block.layer
            attention, normed = own.SelfAttention, own.layer_norm(hidden)
            hidden = feed(hidden + attend(attention, normed, attention.k(normed), attention.v(normed), bias))
        words: Tensor = self.word_norm(membership @ self.subword_norm(hidden)[0])
        return words


class Rebel(nn.Module):
    def __init__(self, base: str, labels: Labels) -> None:
        super().__init__()
        t5: Any = T5Model.from_pretrained(base, dropout_rate=0.0)
        t5.encoder.block, t5.decoder.block = t5.encoder.block[:ENCODER_LAYERS], t5.decoder.block[:DECODER_LAYERS]
        tokenizer: Any = AutoTokenizer.from_pretrained(base)
        related = [tokenizer.encode(words, add_special_tokens=False) for words in labels["markers"].values()]
        self.encoder = RebelEncoder(t5.encoder, len(labels["sections"]))
        self.decoder = RebelDecoder(
            t5.decoder, torch.stack([t5.shared.weight.detach()[ids].mean(0) for ids in related])
        )

    def decoder_inputs(self, example: dict[str, Any]) -> tuple[Tensor, ...]:
        """The decoder's arguments for a whole target sequence at once."""
        words = self.encoder(*EncoderInput.of(example["chunk"]))
        pointer_keys, memory = self.decoder.memorise(words)
        markers, word, head = torch.tensor(example["tokens"]).T
        distances = torch.arange(len(words)) - word[:, None]
        inputs = (
            markers,
            words[word],
            words[head],
            distances,
            pointer_keys,
            memory,
            torch.zeros(len(words)),
            memory[:0].detach(),
        )
        return tuple(tensor[None] for tensor in inputs)

    def forward(self, example: dict[str, Any]) -> dict[str, Tensor]:
        """The negative log-likelihood of one chunk's output, scaled so that every decision counts alike."""
        marker_logits, word_logits, _ = self.decoder(*self.decoder_inputs(example))
        step, word, stops = torch.tensor(example["scans"]).T
        losses = {
            "pointers": nn.functional.binary_cross_entropy_with_logits(
                word_logits[0, step, word], stops.float(), reduction="sum"
            )
        }
        if example["picks"]:
            step, marker = torch.tensor(example["picks"]).T
            losses["markers"] = nn.functional.cross_entropy(marker_logits[0, step], marker, reduction="sum")
        return {name: loss / USUAL_ENTITIES for name, loss in losses.items()}
