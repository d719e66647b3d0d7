"""The label vocabularies that `chartline prepare` writes beside the examples."""

from typing import TypedDict


class Labels(TypedDict):
    sections: list[str]
    word: dict[str, list[str]]
    pair: dict[str, list[str]]
    markers: dict[str, str]
    runWords: int


class SyntaxLabels(TypedDict):
    word: dict[str, list[str]]
    dependencies: list[str]
    shapes: list[str]
