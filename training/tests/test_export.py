"""The graphs agree with PyTorch on whole examples, whose shapes differ from those that they were traced with."""

import json
from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
import torch

from chartline_training.export import export_pack, load_trained
from chartline_training.layers import EncoderInput
from chartline_training.recipes import RECIPES
from chartline_training.restore import restore
from chartline_training.run_folder import RunFolder
from chartline_training.train import train
from chartline_training.wisteria import pair_inputs


@pytest.fixture(scope="module")
def pack(runs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    export_pack(runs, folder, {"name": "tiny"})
    return folder


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def graph(pack, name):
    session = onnxruntime.InferenceSession(pack / f"{name}.onnx")
    names = [declared.name for declared in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, map(np.asarray, inputs), strict=True)))


def trained(runs, name):
    run = RunFolder(runs / name)
    return load_trained(name, run), json.loads(run.example_lines()[1])


def assert_agrees(actual, expected):
    assert actual.shape == expected.shape
    assert np.linalg.norm(actual - expected.numpy()) < 0.03 * expected.norm().item()


def test_encoder(runs, pack):
    model, note = trained(runs, "wisteria")
    window = EncoderInput.of(note["windows"][0])
    for actual, expected in zip(graph(pack, "encoder")(*window), model.encoder(*window), strict=True):
        assert_agrees(actual, expected)


@pytest.mark.parametrize("k", [8, 20])
def test_pair_classifier_takes_k_as_an_input(runs, pack, k):
    model, note = trained(runs, "wisteria")
    states = torch.cat([model.encoder(*EncoderInput.of(window))[0] for window in note["windows"]])
    inputs = states, *pair_inputs(note["spans"], [pair["forward"] for pair in note["pairs"]]), torch.tensor(k)
    logits, attention, kept = graph(pack, "pairs")(*inputs)
    expected = model.classifier(*inputs)
    assert_agrees(logits, expected[0])
    assert_agrees(attention, expected[1])
    np.testing.assert_array_equal(np.take_along_axis(attention, kept, -1), -np.sort(-attention)[..., :k])


@pytest.mark.parametrize("steps", [1, 5])
def test_rebel_with_a_cache_equals_teacher_forcing(runs, pack, steps):
    model, example = trained(runs, "rebel")
    expected_markers, expected_words, _ = model.decoder(*model.decoder_inputs(example))
    states, pointer_keys, memory = (x[None] for x in graph(pack, "rebel-encoder")(*EncoderInput.of(example["chunk"])))
    step, words, cache = graph(pack, "rebel-decoder"), np.arange(states.shape[1]), memory[:, :0]
    padding = np.zeros((1, len(words)), np.float32)
    for done in range(0, len(example["tokens"]), steps):
        marker, word, head = np.array(example["tokens"][done : done + steps]).T
        tokens = [marker], states[:, word], states[:, head], [words - word[:, None]]
        marker_logits, word_logits, written = step(*tokens, pointer_keys, memory, padding, cache)
        cache = np.concatenate([cache, written], 1)
        assert_agrees(marker_logits[0], expected_markers[0, done : done + steps])
        assert_agrees(word_logits[0], expected_words[0, done : done + steps])


def test_inspection_equals_the_pair_graph_until_a_word_is_hidden(runs, pack):
    model, note = trained(runs, "wisteria")
    states = torch.cat([model.encoder(*EncoderInput.of(window))[0] for window in note["windows"]])
    inputs = states, *pair_inputs(note["spans"], [note["pairs"][0]["forward"]]), torch.tensor(8)
    hidden = np.zeros((1, 2 * model.classifier.run_words), np.float32)
    logits, attention, kept, by_head, scorers = graph(pack, "inspection")(*inputs, hidden)
    np.testing.assert_allclose(logits, graph(pack, "pairs")(*inputs)[0], atol=1e-5)
    np.testing.assert_allclose(scorers.sum(1), logits, atol=1e-5)
    np.testing.assert_allclose(by_head.mean(1), attention, atol=1e-6)
    hidden[0, kept[0, 2, 0]] = 1
    assert kept[0, 2, 0] not in graph(pack, "inspection")(*inputs, hidden)[2]


@pytest.mark.parametrize("name", RECIPES)
def test_weights_come_back_from_a_pack(name, recipes, runs, pack):
    run, recipe = RunFolder(runs / name), recipes[name]
    expected = recipe.graphs(load_trained(name, run), run.probe_example())
    model = recipe.build(recipe.base, run.labels()).eval()
    graphs = recipe.graphs(model, run.probe_example())
    restore(model, graphs, pack)
    for restored, original in zip(graphs, expected, strict=True):
        assert_agrees(restored.module(*original.probe)[0].numpy(), original.module(*original.probe)[0])


def test_fine_tuning_on_sparse_links_starts_from_the_pack_and_keeps_what_it_does_not_train(recipes, pack, tmp_path):
    entities = [{"id": name, "type": "PROBLEM", "start": at, "end": at + 4} for name, at in (("a", 0), ("b", 10))]
    note = {
        "id": "n",
        "text": "pain then rash",
        "entities": entities,
        "links": [{"from": "a", "to": "b", "type": "BEFORE"}],
    }
    (tmp_path / "notes.jsonl").write_text(json.dumps(note))
    run, recipe = RunFolder(tmp_path / "wisteria"), replace(recipes["wisteria"], start=pack, seed=5, rate_scale=0)
    run.prepare("wisteria", recipe.base, [tmp_path / "notes.jsonl"])
    with torch.enable_grad():
        train(recipe, run)
    export_pack(tmp_path, tmp_path / "tuned", {"name": "tuned"}, pack)

    window = EncoderInput.of(run.probe_example()["windows"][0])
    assert_agrees(graph(tmp_path / "tuned", "encoder")(*window)[0], torch.tensor(graph(pack, "encoder")(*window)[0]))
    assert (tmp_path / "tuned" / "rebel-decoder.onnx").read_bytes() == (pack / "rebel-decoder.onnx").read_bytes()
