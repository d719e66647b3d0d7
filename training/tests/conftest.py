"""Tiny, randomly initialised base models with the shipped tokenizers, so that the tests need no download."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast, T5Config, T5Model

from chartline_training.recipes import RECIPES
from chartline_training.run_folder import RunFolder
from chartline_training.train import train

ROOT = Path(__file__).parents[2]
PACK = ROOT / "public" / "models"


def tiny_base(name):
    torch.manual_seed(0)
    if name != "rebel":
        return BertModel(
            BertConfig(
                hidden_size=192 if name == "syntax" else 32,
                num_hidden_layers=1,
                num_attention_heads=2,
                intermediate_size=64,
            )
        )
    return T5Model(T5Config(d_model=32, d_kv=16, d_ff=64, num_layers=2, num_heads=2))


@pytest.fixture(scope="session")
def notes():
    return sorted((ROOT / "corpus" / "dev").glob("*.note"))[:3]


@pytest.fixture(scope="session")
def recipes(tmp_path_factory):
    models = json.loads((PACK / "manifest.json").read_text())["models"]
    tiny = {}
    for name, recipe in RECIPES.items():
        folder, special = tmp_path_factory.mktemp(name), models[name]["specialTokens"]
        tiny_base(name).save_pretrained(folder)
        tokens = {"cls_token": special["start"], "sep_token": special["end"], "unk_token": special["unknown"]}
        PreTrainedTokenizerFast(tokenizer_file=str(PACK / f"{name}.tokenizer.json"), **tokens).save_pretrained(folder)
        tiny[name] = replace(recipe, base=str(folder), steps=4)
    return tiny


@pytest.fixture(scope="session")
def runs(recipes, notes, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    for name, recipe in recipes.items():
        run = RunFolder(folder / name)
        run.prepare(
            name, recipe.base, [ROOT / "tests" / "fixtures" / "two-sentences.conllu"] if name == "syntax" else notes
        )
        train(recipe, run)
    return folder
