"""Mini's phrase network: filters over three words' vectors, pooled over the sentence. `phrase-net.ts` runs it."""

import base64
import json
import math
import random
import re
from pathlib import Path

import torch
import torch.nn.functional as F
from classifier import signal_loss
from large_classifier import BASE_MODEL
from torch import nn
from transformers import AutoModel, AutoTokenizer

COMMON_WORDS = 26_000
WORD_SIZE = 96
FILTERS = 192
HIDDEN = 48
BATCH_SIZE = 128
TOKEN = re.compile(r"[a-z]+|[0-9]+(?:[,.][0-9]+)*|[^\sa-z0-9]")


def words_of(text: str) -> list[str]:
    """Keep in step with `words.ts`. A number counts only by its length."""
    return ["000"[: len(word)] if word[0] in "0123456789" else word for word in TOKEN.findall(text.lower())]


def word_vectors(texts: list[str]) -> tuple[list[str], torch.Tensor]:
    """The texts' words and the common ones, each with the mean of its pieces' vectors in the base model."""
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer
    pieces = [piece for piece, _ in json.loads(tokenizer.to_str())["model"]["vocab"]]
    common = [piece[1:] for piece in pieces if re.fullmatch("▁[a-z]+", piece)][:COMMON_WORDS]
    words = list(dict.fromkeys(common + [word for text in texts for word in words_of(text)]))
    table = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32).embeddings.word_embeddings.weight.detach()
    vectors = torch.stack(
        [table[encoding.ids or [3]].mean(0) for encoding in tokenizer.encode_batch(words, add_special_tokens=False)]
    )
    return words, F.normalize(vectors - vectors.mean(0))


def packed(weight: torch.Tensor, bias: torch.Tensor) -> dict:
    """A layer in the form that `unpackHeads` reads."""
    steps = weight.abs().amax(1) / 127
    levels = (weight / steps[:, None]).round().to(torch.int8).T.contiguous()
    shape = {"outputs": weight.shape[0], "denseSize": weight.shape[1], "sparseSize": 0}
    return {
        **shape,
        "biases": bias.tolist(),
        "steps": steps.tolist(),
        "weights": base64.b64encode(levels.numpy().tobytes()).decode(),
    }


class PhraseNet(nn.Module):
    def __init__(self, words: list[str], vectors: torch.Tensor, outputs: int):
        super().__init__()
        self.words = words
        # Row 0 pads, and row 1 stands for any unknown word.
        self.rows = {word: row + 2 for row, word in enumerate(words)}
        self.vectors = F.pad(vectors * math.sqrt(vectors.shape[1]), (0, 0, 2, 0))
        self.narrow = nn.Linear(vectors.shape[1], WORD_SIZE, bias=False)
        self.filters = nn.Linear(3 * WORD_SIZE, FILTERS)
        self.hidden = nn.Linear(2 * FILTERS, HIDDEN)
        self.head = nn.Linear(HIDDEN, outputs)
        self.head.bias.data[1:] = -4

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        present = (ids > 0)[..., None]
        if self.training:
            ids = torch.where(torch.rand(ids.shape) < 0.05, ids.clamp(max=1), ids)
        distinct, places = ids.unique(return_inverse=True)
        with torch.autocast("cpu", torch.bfloat16):
            narrow = F.embedding(places, self.narrow(F.dropout(self.vectors[distinct], 0.2, self.training)).float())
            padded = F.pad(narrow, (0, 0, 1, 1))
            found = F.relu(self.filters(torch.cat([padded[:, :-2], narrow, padded[:, 2:]], -1))) * present
        pooled = torch.cat([found.max(1).values, found.sum(1) / present.sum(1)], -1).float()
        return self.head(F.relu(self.hidden(F.dropout(pooled, 0.15, self.training))))

    def ids_of(self, text: str) -> torch.Tensor:
        return torch.tensor([self.rows.get(word, 1) for word in words_of(text)] or [1])

    def fit(self, texts: list[str], targets: torch.Tensor, epochs: int) -> None:
        ids = [self.ids_of(text) for text in texts]
        optimiser = torch.optim.AdamW(self.parameters(), weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, 4e-3, total_steps=epochs * math.ceil(len(ids) / BATCH_SIZE), pct_start=0.1
        )
        self.train()
        for _ in range(epochs):
            order = sorted(range(len(ids)), key=lambda row: len(ids[row]) + random.uniform(0, 6))
            batches = [order[start : start + BATCH_SIZE] for start in range(0, len(order), BATCH_SIZE)]
            random.shuffle(batches)
            for rows in batches:
                signal_loss(
                    self(nn.utils.rnn.pad_sequence([ids[row] for row in rows], batch_first=True)), targets[rows]
                ).backward()
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
        self.eval()

    @torch.no_grad()
    def export(self, folder: Path) -> None:
        layers = {
            name: packed(getattr(self, name).weight, getattr(self, name).bias) for name in ("filters", "hidden", "head")
        }
        table = packed(self.narrow(self.vectors[2:]).T, torch.zeros(WORD_SIZE))
        (folder / "phrase-net.json").write_text(json.dumps({"words": self.words, "vectors": table, **layers}))
