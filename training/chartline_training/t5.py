"""T5's attention over given keys and values, so that the exported graphs control their own cache."""

from typing import Any

import torch
from torch import Tensor, nn

from .layers import MASKED, join_heads, split_heads


def attend(attention: Any, hidden: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
    query, key, value = (
        split_heads(x, attention.n_heads, attention.key_value_proj_dim) for x in (attention.q(hidden), keys, values)
    )
    attended: Tensor = attention.o(join_heads((query @ key.transpose(-1, -2) + bias).softmax(-1) @ value))
    return attended


class PositionBias(nn.Module):
    """T5's relative position bias, with the buckets looked up rather than computed."""

    buckets: Tensor
    REACH = 128

    def __init__(self, attention: Any, causal: bool) -> None:
        super().__init__()
        self.causal = causal
        self.biases = attention.relative_attention_bias
        offsets = torch.arange(-self.REACH, self.REACH + 1)
        self.register_buffer(
            "buckets", attention._relative_position_bucket(offsets, bidirectional=not causal), persistent=False
        )

    def forward(self, past: int, steps: int) -> Tensor:
        """[heads, steps, past + steps]."""
        offsets = (torch.arange(past + steps) - (torch.arange(steps) + past)[:, None]).float()
        bias: Tensor = self.biases(self.buckets[(offsets.clamp(-self.REACH, self.REACH) + self.REACH).long()]).permute(
            2, 0, 1
        )
        return bias + (offsets > 0).float() * MASKED if self.causal else bias
