"""The lines in `rulepacks/text`, as training examples. That folder's README gives the format."""

import random
import re
from pathlib import Path
from typing import NamedTuple

import torch

RULEPACKS = Path(__file__).parents[2] / "rulepacks"
SIGNALS = re.findall(r"^  (\w+):", (RULEPACKS / "signals.ts").read_text(encoding="utf-8"), re.MULTILINE)
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)\s+(?=[A-Z\"$])")
SURROUNDED_SHARE = 0.08


class Line(NamedTuple):
    file: str
    label: str
    text: str

    def targets(self) -> list[bool]:
        signals = [self.file.split(".")[0], *self.label[1:].split(",")] if self.label[0] == "+" else []
        return [bool(signals), *(name in signals for name in SIGNALS)]


def read_lines(part: str) -> list[Line]:
    return [
        Line(file.name, *line.split(" ", 1))
        for file in sorted((RULEPACKS / "text" / part).rglob("*.txt"))
        for line in file.read_text(encoding="utf-8").splitlines()
        if line.startswith(("+", "-", "~"))
    ]


def neighbour_pools(lines: list[Line]) -> list[list[str]]:
    """Stock warnings, which must not excuse a violation beside them, and any other compliant sentences."""
    compliant = [line for line in lines if line.label == "-"]
    warnings = [line for line in compliant if line.file == "compliant.legends.txt"]
    return [[SENTENCE_END.split(line.text)[0] for line in pool] for pool in (warnings, compliant, compliant)]


def draw_examples(lines: list[Line], pools: list[list[str]]) -> tuple[list[str], torch.Tensor]:
    """One pass over the lines. The engine reads sentences both alone and in a passage, so some come each way."""
    texts, targets = [], []
    for line in lines:
        for text in SENTENCE_END.split(line.text) if line.label == "-" and random.random() < 0.5 else [line.text]:
            if text[-1] in ".!?" and random.random() < SURROUNDED_SHARE:
                parts = [text, *(random.choice(random.choice(pools)) for _ in range(random.randint(1, 2)))]
                text = " ".join(random.sample(parts, len(parts)))
            texts.append(text)
            targets.append(line.targets())
    return texts, torch.tensor(targets, dtype=torch.float32)
