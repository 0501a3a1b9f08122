"""Lays several texts in each row of a batch, so that almost no work is spent on padding."""

from dataclasses import dataclass

import torch


@dataclass
class Packed:
    ids: torch.Tensor
    # Each token's place in its text, and that text's index. Padding has the index -1.
    positions: torch.Tensor
    owners: torch.Tensor

    @property
    def sees(self) -> torch.Tensor:
        return self.owners[:, :, None] == self.owners[:, None, :]


def pack(texts: list[list[int]], width: int) -> Packed:
    rows: list[list[tuple[int, int, int]]] = []
    for owner in sorted(range(len(texts)), key=lambda at: -len(texts[at])):
        tokens = [(token, position, owner) for position, token in enumerate(texts[owner][:width])]
        row = next((row for row in rows if len(row) + len(tokens) <= width), None)
        if row is None:
            rows.append(tokens)
        else:
            row += tokens
    return Packed(*torch.tensor([row + [(0, 0, -1)] * (width - len(row)) for row in rows]).unbind(2))
