"""The training loop. A step depends only on the seed and its number, so a resumed run equals an unbroken one."""

import json
import random
import time
from collections import defaultdict

import torch
from torch import nn

from .recipes import Recipe
from .restore import restore
from .run_folder import RunFolder
from .wisteria import Wisteria

WARM_UP_STEPS = 80
SAVE_EVERY = 50


def train(recipe: Recipe, run: RunFolder) -> None:
    torch.set_flush_denormal(True)
    torch.manual_seed(recipe.seed)
    model = recipe.model(run.labels())
    if recipe.start:
        restore(model, recipe.graphs(model.eval(), run.probe_example()), recipe.start)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model.to(device)
    if recipe.start and isinstance(model, Wisteria):
        model.keep_as_teacher()
    model.train()
    optimiser = torch.optim.AdamW(parameter_groups(model, recipe), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    done = 0
    if run.checkpoint.exists():
        saved = run.load()
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    lines = run.example_lines()
    totals: defaultdict[str, list[float]] = defaultdict(list)
    started = time.monotonic()
    for step in range(done + 1, recipe.steps + 1):
        torch.manual_seed(recipe.seed * 1_000_000 + step)
        for index in examples_of_step(step, recipe, len(lines)):
            with device:
                losses = model(json.loads(lines[index]))
            torch.autograd.backward(torch.stack(list(losses.values())).sum() / recipe.examples_per_step)
            for name, loss in losses.items():
                totals[name].append(loss.item())
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * recipe.rate_scale * rate_share(step, recipe)
        optimiser.step()
        optimiser.zero_grad()
        if step % SAVE_EVERY == 0 or step == recipe.steps:
            run.save(
                {
                    "model": model.state_dict(),
                    "optimiser": optimiser.state_dict(),
                    "step": step,
                    "base": recipe.base,
                    "seed": recipe.seed,
                    "has_top_k": recipe.has_top_k,
                }
            )
            means = ", ".join(f"{name} {sum(values) / len(values):.3f}" for name, values in totals.items())
            print(f"step {step} of {recipe.steps}, {time.monotonic() - started:.0f} s: {means}", flush=True)
            totals.clear()


def parameter_groups(model: nn.Module, recipe: Recipe) -> list[dict[str, object]]:
    trained = [(name, parameter) for name, parameter in model.named_parameters() if parameter.requires_grad]
    return [
        {
            "params": [parameter for name, parameter in trained if ".pretrained." in name],
            "peak": recipe.pretrained_rate,
        },
        {"params": [parameter for name, parameter in trained if ".pretrained." not in name], "peak": recipe.fresh_rate},
    ]


def rate_share(step: int, recipe: Recipe) -> float:
    """Warm up, hold, then fall to zero. Until the fall begins, a run can be resumed with another length."""
    return min(step / WARM_UP_STEPS, 1.0, (recipe.steps + 1 - step) / (recipe.decay_share * recipe.steps))


def examples_of_step(step: int, recipe: Recipe, count: int) -> list[int]:
    drawn = range((step - 1) * recipe.examples_per_step, step * recipe.examples_per_step)
    return [random.Random(f"{recipe.seed} {n // count}").sample(range(count), count)[n % count] for n in drawn]
