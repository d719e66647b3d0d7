import pytest
import torch

from chartline_training import train as training
from chartline_training.run_folder import RunFolder


@pytest.mark.parametrize("name", ["wisteria", "rebel"])
def test_a_resumed_run_equals_an_unbroken_one(name, recipes, notes, runs, tmp_path, monkeypatch):
    class Interrupted(RunFolder):
        def save(self, state):
            super().save(state)
            raise InterruptedError

    monkeypatch.setattr(training, "SAVE_EVERY", 2)
    run = RunFolder(tmp_path)
    run.prepare(name, recipes[name].base, notes)
    with pytest.raises(InterruptedError):
        training.train(recipes[name], Interrupted(tmp_path))
    halfway = run.load()
    training.train(recipes[name], run)

    resumed, unbroken = run.load()["model"], RunFolder(runs / name).load()["model"]
    torch.testing.assert_close(resumed, unbroken, rtol=0, atol=1e-6)
    assert halfway["step"] == 2
    assert any(not torch.equal(halfway["model"][key], resumed[key]) for key in resumed)


def test_an_epoch_draws_each_example_once(recipes):
    drawn = [index for step in (1, 2, 3, 4) for index in training.examples_of_step(step, recipes["rebel"], 12)]
    assert sorted(drawn) == list(range(12))
