"""A training run on disk: tokenizer, prepared examples and the latest checkpoint."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoTokenizer
from transformers.utils.hub import cached_file

from .labels import Labels

CHARTLINE = Path(__file__).parents[2] / "bin" / "chartline.js"


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.checkpoint = path / "checkpoint.pt"
        self.tokenizer = path / "tokenizer.json"
        self.special_tokens = path / "special-tokens.json"

    def prepare(self, model: str, base: str, notes: list[Path], more: Sequence[str] = ()) -> None:
        """Fetches the base model's tokenizer and has the TypeScript side turn the notes into examples."""
        self.path.mkdir(parents=True, exist_ok=True)
        self.tokenizer.write_bytes(Path(str(cached_file(base, "tokenizer.json"))).read_bytes())
        tokenizer: Any = AutoTokenizer.from_pretrained(base)
        special = {
            "start": tokenizer.cls_token,
            "end": tokenizer.sep_token or tokenizer.eos_token,
            "unknown": tokenizer.unk_token,
        }
        self.special_tokens.write_text(json.dumps(special))
        options = ["--model", model, "--base", str(self.path), "--out", str(self.path), *more]
        subprocess.run(["node", str(CHARTLINE), "prepare", *map(str, notes), *options], check=True)

    def labels(self) -> Labels:
        labels: Labels = json.loads((self.path / "labels.json").read_text())
        return labels

    def example_lines(self) -> list[str]:
        return (self.path / "examples.jsonl").read_text().splitlines()

    def probe_example(self) -> dict[str, Any]:
        """What graphs are traced with. The parser's examples go from short to long, and a probe needs a few words."""
        lines = self.example_lines()
        example: dict[str, Any] = json.loads(lines[len(lines) // 12 if self.path.name == "syntax" else 0])
        return example

    def load(self) -> dict[str, Any]:
        state: dict[str, Any] = torch.load(self.checkpoint, map_location="cpu")
        return state

    def save(self, state: dict[str, Any]) -> None:
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.checkpoint)
