"""python -m chartline_training train|export: see docs/training.md."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

import torch

from .export import export_pack
from .recipes import RECIPES
from .run_folder import RunFolder
from .train import train

PREPARE_OPTIONS = ("scheme", "hints", "cues", "terms", "drills")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m chartline_training")
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train", help="train one model, or resume its run")
    training.add_argument("model", choices=RECIPES)
    training.add_argument("notes", nargs="+", type=Path, help="annotated files, or CoNLL-U for syntax")
    training.add_argument("--runs", type=Path, required=True, help="folder for examples and checkpoints")
    training.add_argument("--base", help="pretrained model on Hugging Face")
    training.add_argument("--from", dest="start", type=Path, help="a model pack, whose weights are the start")
    training.add_argument("--hints", type=Path, help="notes labelled by other guidelines, which teach types alone")
    training.add_argument("--cues", type=int, help="add this many generated notes of cue sentences")
    training.add_argument("--terms", type=Path, help="lists of terms, which are swapped for one another in the notes")
    training.add_argument("--drills", type=int, help="show every listed term this many times, out of context")
    training.add_argument("--scheme", help="the link labels to learn")
    training.add_argument("--examples-per-step", type=int)
    training.add_argument("--without-top-k", dest="has_top_k", action="store_false", help="an ablation")
    training.add_argument("--rate-scale", type=float, help="multiplies the learning rates")
    training.add_argument("--steps", type=int)
    training.add_argument("--seed", type=int)
    training.add_argument("--threads", type=int, default=torch.get_num_threads())
    training.set_defaults(run=run_training)
    export = commands.add_parser("export", help="write a model pack from the runs' latest checkpoints")
    export.add_argument("--runs", type=Path, required=True)
    export.add_argument("--about", type=Path, required=True, help="JSON file with the pack's name, data and licences")
    export.add_argument("--out", type=Path, required=True)
    export.add_argument("--from", dest="start", type=Path, help="a pack that supplies the models with no run")
    export.set_defaults(
        run=lambda given: export_pack(given.runs, given.out, json.loads(given.about.read_text()), given.start)
    )
    options = parser.parse_args()
    options.run(options)


def run_training(options: argparse.Namespace) -> None:
    torch.set_num_threads(options.threads)
    given = {
        name: getattr(options, name)
        for name in ("base", "start", "steps", "seed", "rate_scale", "examples_per_step", "has_top_k")
        if getattr(options, name) is not None
    }
    recipe = replace(RECIPES[options.model], **given)
    run = RunFolder(options.runs / options.model)
    if not run.checkpoint.exists():
        more = [f"--{name}={value}" for name in PREPARE_OPTIONS if (value := getattr(options, name))]
        run.prepare(options.model, recipe.base, sorted(options.notes), more)
    train(recipe, run)


if __name__ == "__main__":
    main()
