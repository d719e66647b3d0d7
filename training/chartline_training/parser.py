"""A Universal Dependencies tagger and biaffine parser on the lower layers of a small encoder."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from .labels import SyntaxLabels
from .layers import MASKED, WORD_DROPOUT, DistanceBuckets, summed_loss

LAYERS = 4
# The subword table is most of the encoder's size, so only its principal components are kept.
EMBEDDING_RANK = 160
ARC_WIDTH = 256
RELATION_WIDTH = 96
CASELESS_SHARE = 0.12
FEATURE_WEIGHT = 0.25


class ShortEmbedding(nn.Module):
    """Frozen low-rank subword vectors, plus a learned one for the word's letter case."""

    def __init__(self, table: Tensor, shape_count: int) -> None:
        super().__init__()
        mean = table.mean(0)
        axes = torch.linalg.svd(table - mean, full_matrices=False).Vh[:EMBEDDING_RANK]
        self.subwords = nn.Embedding(len(table), len(axes)).requires_grad_(False)
        self.subwords.weight.data = (table - mean) @ axes.T
        self.pretrained = nn.Linear(len(axes), len(mean))
        self.pretrained.weight.data, self.pretrained.bias.data = axes.T.contiguous(), mean
        self.shapes = nn.Embedding(shape_count, len(mean))
        nn.init.zeros_(self.shapes.weight)

    def forward(self, ids: Tensor, shapes: Tensor) -> Tensor:
        vectors = self.subwords(ids)
        if self.training:
            vectors = vectors * (torch.rand(ids.shape) >= WORD_DROPOUT)[..., None]
            shapes = shapes * (torch.rand(len(shapes), 1) >= CASELESS_SHARE)
        embedded: Tensor = self.pretrained(vectors) + self.shapes(shapes)
        return embedded


class WordEncoder(nn.Module):
    def __init__(self, base: str, shape_count: int) -> None:
        super().__init__()
        self.pretrained: Any = AutoModel.from_pretrained(
            base, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.pretrained.encoder.layer = self.pretrained.encoder.layer[:LAYERS]
        self.embedding = ShortEmbedding(self.pretrained.get_input_embeddings().weight.detach(), shape_count)
        self.pretrained.embeddings.word_embeddings = None

    def forward(self, ids: Tensor, shapes: Tensor, membership: Tensor, mask: Tensor | None = None) -> Tensor:
        """Each word's state is the mean of its subwords'. Word 0 is the root."""
        hidden = self.pretrained.embeddings(inputs_embeds=self.embedding(ids, shapes))
        subwords: Tensor = self.pretrained.encoder(hidden, attention_mask=mask).last_hidden_state
        return membership @ subwords / membership.sum(-1, keepdim=True).clamp(min=1)


class Parser(nn.Module):
    def __init__(self, base: str, labels: SyntaxLabels) -> None:
        super().__init__()
        self.class_sizes = [len(names) for names in labels["word"].values()]
        self.relation_count = len(labels["dependencies"])
        self.encoder = WordEncoder(base, len(labels["shapes"]))
        width = self.encoder.pretrained.config.hidden_size
        self.classify = nn.Linear(width, sum(self.class_sizes))
        self.arc_child, self.arc_head, self.relation_child, self.relation_head = (
            nn.Sequential(nn.Linear(width, size), nn.GELU())
            for size in (ARC_WIDTH, ARC_WIDTH, RELATION_WIDTH, RELATION_WIDTH)
        )
        self.buckets = DistanceBuckets()
        self.arc_form = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.arc_distance = nn.Linear(ARC_WIDTH, self.buckets.count)
        self.relation_forms = nn.Linear(RELATION_WIDTH, self.relation_count * (RELATION_WIDTH + 1))

    def arcs(self, states: Tensor) -> Tensor:
        """[batch, words, 1 + words]: each word's score for each head."""
        children, places = self.arc_child(states[:, 1:]), torch.arange(states.shape[1])
        distances = self.buckets(places[None] - places[1:, None])[None].expand(states.shape[0], -1, -1)
        biaffine: Tensor = self.arc_form(children) @ self.arc_head(states).transpose(1, 2) * 4 * ARC_WIDTH**-0.5
        nearness: Tensor = self.arc_distance(children).gather(2, distances)
        return biaffine + nearness

    def relations(self, children: Tensor, heads: Tensor) -> Tensor:
        """children [words, width] and heads [words or 1, candidates, width] give [words, candidates, relations]."""
        forms = self.relation_forms(self.relation_child(children)).reshape(-1, self.relation_count, RELATION_WIDTH + 1)
        scores: Tensor = self.relation_head(heads) @ forms[..., :-1].transpose(1, 2) + forms[:, None, :, -1]
        return scores

    def forward(self, batch: dict[str, Any]) -> dict[str, Tensor]:
        """The losses for one batch of sentences."""
        ids, shapes, owners, classes, heads, relations = (
            pad_sequence([torch.tensor(sentence[key]) for sentence in batch["sentences"]], True, padding)
            for key, padding in {
                "ids": 0,
                "shapes": 0,
                "owners": -2,
                "classes": 0,
                "heads": -1,
                "dependencies": 0,
            }.items()
        )
        membership = (owners[:, None] == torch.arange(heads.shape[1] + 1)[:, None]).float()
        states = self.encoder(ids, shapes, membership, (owners == -2)[:, None, None] * MASKED)
        real = heads >= 0
        words = states[:, 1:][real]
        arcs = self.arcs(states) + (membership.sum(-1) == 0)[:, None] * MASKED
        gold_heads = states[real.nonzero()[:, 0], heads[real]]
        return {
            "classes": summed_loss(self.classify(words), classes[real], self.class_sizes, FEATURE_WEIGHT),
            "arcs": nn.functional.cross_entropy(arcs[real], heads[real]),
            "relations": nn.functional.cross_entropy(self.relations(words, gold_heads[:, None])[:, 0], relations[real]),
        }
