"""
python3 bench/links.py GOLD OUTPUT OTHER...: how well OUTPUT's confidence finds its wrong links, and how its link
figures differ from each OTHER's, with a bootstrap interval over notes. The scorer's folder must be on PYTHONPATH.
"""

import random
import statistics
import sys
from collections import Counter
from typing import Any

from notes import relation
from score import LABELS, Links, load_gold, load_lines, match_spans, reference_pairs

RESAMPLES = 2000
DOUBTFUL_SHARE = 0.3


def counts(note: Any, row: dict[str, Any]) -> Counter[str]:
    matched, links, found = match_spans(note.entities, row["entities"]), Links(row["links"]), Counter[str]()
    for i, j in reference_pairs(note.entities):
        truth = relation(note.entities[i], note.entities[j])
        answer = links.answer(matched[i]["id"], matched[j]["id"]) if i in matched and j in matched else None
        found.update([truth, str(answer)] + [f"right {truth}"] * (truth == answer))
    return found


def figures(notes: list[Counter[str]]) -> tuple[float, float]:
    total = sum(notes, Counter[str]())
    micro = 2 * sum(total[f"right {label}"] for label in LABELS) / sum(total[label] for label in LABELS)
    return micro, statistics.mean(2 * total[f"right {label}"] / total[label] for label in LABELS)


def judged_links(note: Any, row: dict[str, Any]) -> list[tuple[float, bool]]:
    """The confidence of each link between two gold entities, and whether its label is right."""
    gold = {found["id"]: note.entities[i] for i, found in match_spans(note.entities, row["entities"]).items()}
    links = [link for link in row["links"] if link["from"] in gold and link["to"] in gold]
    return [(link["confidence"], link["type"] == relation(gold[link["from"]], gold[link["to"]])) for link in links]


def main(folder: str, output: str, *others: str) -> None:
    gold, rows = load_gold(folder), load_lines(output)
    links = sorted((link for note in gold for link in judged_links(note, rows[note.id])), key=lambda link: link[0])
    wrong = [not is_right for _, is_right in links]
    share = sum(wrong[: round(DOUBTFUL_SHARE * len(links))]) / sum(wrong)
    bins = [[link for link in links if min(9, int(10 * link[0])) == tenth] for tenth in range(10)]
    error = sum(abs(sum(confidence - is_right for confidence, is_right in own)) for own in bins) / len(links)
    print(f"{sum(wrong)} of {len(links)} links are wrong. The least confident {DOUBTFUL_SHARE:.0%} hold {share:.1%}.")
    print(f"Expected calibration error {error:.3f}")
    for other in others:
        theirs = load_lines(other)
        pairs = [(counts(note, rows[note.id]), counts(note, theirs[note.id])) for note in gold]
        draw = random.Random(1)
        samples = [pairs] + [draw.choices(pairs, k=len(pairs)) for _ in range(RESAMPLES)]
        scored = [(figures([a for a, _ in sample]), figures([b for _, b in sample])) for sample in samples]
        for index, name in enumerate(("link_f1", "link_macro_f1")):
            whole, *resampled = (a[index] - b[index] for a, b in scored)
            cuts = statistics.quantiles(resampled, n=40)
            print(f"{name} minus that of {other}: {whole:+.3f} ({cuts[0]:+.3f} to {cuts[-1]:+.3f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
