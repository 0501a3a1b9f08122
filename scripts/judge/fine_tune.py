"""Fine-tunes the judge's screen and cross-encoder: `python fine_tune.py FOLDER`. `export.py` must follow.

Needs torch and transformers. A model that the folder already holds is kept.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from cross_encoder import CrossEncoder
from labelled import read_rules, read_signals
from pairs import PairSampler
from screen import Screen


def load_or_fit(model: torch.nn.Module, file: Path, fit: Callable[[], None]) -> None:
    random.seed(1)
    if not file.exists():
        fit()
        torch.save(model.state_dict(), file)
    model.load_state_dict(torch.load(file))


if __name__ == "__main__":
    torch.set_num_threads(1)
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    rules = read_rules() + read_signals()
    screen, cross_encoder = Screen(), CrossEncoder()
    load_or_fit(screen, folder / "screen.pt", lambda: screen.fit(rules))
    load_or_fit(cross_encoder, folder / "cross-encoder.pt", lambda: cross_encoder.fit(PairSampler(screen, rules)))
