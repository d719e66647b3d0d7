"""The tagger and WISTERIA, trained together on one note a step."""

import copy
from typing import Any

import torch
from torch import Tensor, nn

from .alignment import alignment_loss, spaced_pairs, word_saliency
from .encoder import Encoder
from .labels import Labels
from .layers import EncoderInput, divergence, summed_loss
from .pair_classifier import WIDTH, PairClassifier

# K changes from step to step, so that it can be an input of the graph.
TRAINING_KS = [2, 4, 8, 8, 8, 16, 32]
OTHER_PAIRS_SHARE = 0.25
REVERSED_SHARE = 0.2
# The first classifier of each group (tags, relation) has weight 1.
MINOR_WORD_WEIGHT = 0.25
MINOR_PAIR_WEIGHT = 0.15
SINGLE_HEAD_WEIGHT = 0.2
WORD_WEIGHT = 1.6
ALIGNMENT_WEIGHT = 0.25
# Alignment costs a second backward pass, so only this share of steps has it.
ALIGNED_SHARE = 0.4
HIDDEN_SHARE = 0.06
HINT_WEIGHT = 0.8
MOST_PAIRS = 300
# The last word classifiers: the zones of the start and the end, and the extent.
POSITION_HEADS = 3


class Wisteria(nn.Module):
    def __init__(self, base: str, labels: Labels) -> None:
        super().__init__()
        self.word_sizes = [len(names) for names in labels["word"].values()]
        self.pair_sizes = [len(names) for names in labels["pair"].values()]
        self.encoder = Encoder(base, labels, WIDTH)
        self.classifier = PairClassifier(sum(self.pair_sizes), labels["runWords"])

        # In a list, so that it is no part of this module's weights.
        self.teacher: list[Wisteria] = []

    def keep_as_teacher(self) -> None:
        """From now on, whatever a sparse note does not label is held to the answers that the model gives now."""
        self.teacher = [copy.deepcopy(self).eval().requires_grad_(False)]

    def drift(self, windows: list[EncoderInput], inputs: tuple[Tensor, ...], words: Tensor, pairs: Tensor) -> Tensor:
        """How far the stay readings of the entities' words, and the point orders, have moved from the teacher's."""
        teacher = self.teacher[0]
        states, taught = map(torch.cat, zip(*(teacher.encoder(*window) for window in windows), strict=True))
        firsts = inputs[0][:, 0]
        by_word = divergence(words[firsts], taught[firsts], self.word_sizes[-POSITION_HEADS:])
        by_pair = divergence(pairs, teacher.classifier(states, *inputs).logits, self.pair_sizes[1:])
        return MINOR_WORD_WEIGHT * WORD_WEIGHT * by_word + MINOR_PAIR_WEIGHT * by_pair

    def forward(self, note: dict[str, Any]) -> dict[str, Tensor]:
        """The losses for one example."""
        windows = [hide_words(EncoderInput.of(window), note["hiddenId"]) for window in note["windows"]]
        vectors = [self.encoder.embedding(window.ids, window.sections, window.line_starts) for window in windows]
        memberships = [window.membership for window in windows]
        states, word_logits = map(torch.cat, zip(*map(self.encoder.read, vectors, memberships), strict=True))
        if "hints" in note:
            return {
                "hints": HINT_WEIGHT * hint_loss(word_logits[:, : self.word_sizes[0]], note["hints"], note["tagSets"])
            }
        word_loss = summed_loss(word_logits, torch.tensor(note["wordTargets"]), self.word_sizes, MINOR_WORD_WEIGHT)
        losses = {"words": WORD_WEIGHT * word_loss}
        if not (pairs := sample_pairs(note["pairs"])):
            return losses
        k = torch.tensor(TRAINING_KS)[torch.randint(len(TRAINING_KS), ())]
        inputs = (*pair_inputs(note["spans"], pairs), k)
        output = self.classifier(states, *inputs)
        if self.teacher and note.get("isSparse"):
            losses["drift"] = self.drift(windows, inputs, word_logits, output.logits)
        targets = torch.tensor([pair["targets"] for pair in pairs])
        losses["pairs"] = summed_loss(output.logits, targets, self.pair_sizes, MINOR_PAIR_WEIGHT)
        losses["heads"] = SINGLE_HEAD_WEIGHT * summed_loss(
            output.scorers.flatten(0, 1), targets.repeat(3, 1), self.pair_sizes, MINOR_PAIR_WEIGHT
        )
        is_aligned = self.classifier.has_top_k and torch.rand(()) < ALIGNED_SHARE
        if is_aligned and (chosen := spaced_pairs(torch.tensor(note["spans"]), pairs)):
            spans, entities, runs, gaps = pair_inputs(note["spans"], [pairs[index] for index in chosen])
            output = self.classifier(states, spans, entities, runs, gaps, k)
            relations = output.logits[:, : self.pair_sizes[0]]
            margins = relations.gather(1, targets[chosen, :1])[:, 0] - relations.mean(-1)
            saliency = word_saliency(margins.sum(), vectors, memberships)
            slots = self.classifier.slots(runs)
            losses["alignment"] = ALIGNMENT_WEIGHT * alignment_loss(
                output.attention[:, 2], slots, spans[entities], saliency
            )
        return losses


def hide_words(window: EncoderInput, hidden_id: int) -> EncoderInput:
    """Hidden words teach the model to read unseen terms from their context, and make masking a fair test."""
    hidden = (torch.rand(len(window.membership)) < HIDDEN_SHARE).float() @ window.membership > 0
    return window._replace(ids=window.ids.masked_fill(hidden, hidden_id))


def hint_loss(tag_logits: Tensor, hints: list[int], tag_sets: list[list[int]]) -> Tensor:
    """Any tag of a word's set counts as right. A negative hint says nothing."""
    members = torch.tensor([[float(tag in tags) for tag in range(tag_logits.shape[1])] for tags in tag_sets])
    wanted = torch.tensor(hints)
    shares = (tag_logits.softmax(-1) * members[wanted]).sum(-1)
    return -(shares[wanted >= 0] + 1e-9).log().mean()


def sample_pairs(pairs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    draws = torch.rand(len(pairs), 2).tolist()
    kept = [
        pair["backward" if turn < REVERSED_SHARE else "forward"]
        for pair, (keep, turn) in zip(pairs, draws, strict=True)
        if pair["backbone"] or keep < OTHER_PAIRS_SHARE
    ]
    return kept if len(kept) <= MOST_PAIRS else [kept[index] for index in torch.randperm(len(kept))[:MOST_PAIRS]]


def pair_inputs(spans: list[list[int]], pairs: list[dict[str, Any]]) -> tuple[Tensor, ...]:
    return torch.tensor(spans), *(
        torch.tensor([pair[key] for pair in pairs]) for key in ("entities", "runs", "sentenceGap")
    )
