"""The cross-encoder, which reads a rule and a message together."""

import random
from collections.abc import Iterator

import torch
import torch.nn.functional as F
from optimise import optimise, trainable
from packing import pack
from pairs import Pair, PairSampler
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BASE = "cross-encoder/nli-deberta-v3-xsmall"
EPOCHS = 3
LEARNING_RATE = 1e-4
FROZEN_LAYERS = 3
BATCH = 32
ROW_TOKENS = 104
# Tokens further apart than this count as equally far, which spares most of the work on positions.
REACH = 64
HEADS, HEAD_SIZE = 6, 64


class CrossEncoder(torch.nn.Module):
    """DeBERTa, written out. Its graph is a fraction of the general one, and both trains and runs faster."""

    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE)
        self.model = AutoModelForSequenceClassification.from_pretrained(BASE, dtype=torch.float32)
        self.embeddings, self.layers = self.model.deberta.embeddings, self.model.deberta.encoder.layer
        encoder = self.model.deberta.encoder
        positions = encoder.LayerNorm(encoder.rel_embeddings.weight).detach()
        middle = len(positions) // 2
        self.positions = torch.nn.Parameter(positions[middle - REACH : middle + REACH].clone())
        for frozen in (self.embeddings, self.positions, encoder.rel_embeddings, *self.layers[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor | None = None, starts: torch.Tensor | None = None) -> torch.Tensor:
        """Takes one pair's ids, or packed rows with their attention mask and the places where pairs start."""

        def heads(rows: torch.Tensor) -> torch.Tensor:
            return rows.reshape(*ids.shape[:-1][: rows.dim() - 2], -1, HEADS, HEAD_SIZE).transpose(-3, -2)

        states = self.embeddings.LayerNorm(self.embeddings.word_embeddings(ids))
        order = torch.arange(ids.shape[-1])
        offsets = order[:, None] - order[None, :]
        ahead, behind = (
            (REACH + way).clamp(0, 2 * REACH - 1).expand(*ids.shape[:-1], HEADS, -1, -1) for way in (offsets, -offsets)
        )
        for layer in self.layers:
            own, mixed = layer.attention.self, layer.attention.output
            query, key = heads(own.query_proj(states)), heads(own.key_proj(states))
            scores = query @ key.transpose(-2, -1)
            scores = scores + (query @ heads(own.key_proj(self.positions)).transpose(-2, -1)).gather(-1, ahead)
            to_positions = (key @ heads(own.query_proj(self.positions)).transpose(-2, -1)).gather(-1, behind)
            scores = (scores + to_positions.transpose(-2, -1)) / (3 * HEAD_SIZE) ** 0.5
            attended = (scores if mask is None else scores + mask).softmax(-1) @ heads(own.value_proj(states))
            attended = attended.transpose(-3, -2).reshape(*ids.shape[:-1], -1, HEADS * HEAD_SIZE)
            if layer is self.layers[-1]:
                attended, states = (rows[:1] if starts is None else rows[starts] for rows in (attended, states))
            states = mixed.LayerNorm(mixed.dense(attended) + states)
            states = layer.output.LayerNorm(layer.output.dense(F.gelu(layer.intermediate.dense(states))) + states)
        logits = self.model.classifier(F.gelu(self.model.pooler.dense(states))).float()
        # The base model's "contradiction" class, against its other two.
        return logits[:, 0] - logits[:, 1:].logsumexp(1)

    def score(self, pairs: list[Pair]) -> torch.Tensor:
        rules, messages, _ = map(list, zip(*pairs))
        packed = pack(self.tokenizer(messages, rules, truncation=True, max_length=ROW_TOKENS).input_ids, ROW_TOKENS)
        starts = (packed.positions == 0) & (packed.owners >= 0)
        with torch.autocast("cpu", torch.bfloat16):
            logits = self(packed.ids, torch.where(packed.sees, 0, -1e4).bfloat16()[:, None], starts)
        return logits[packed.owners[starts].argsort()]

    @torch.no_grad()
    def score_all(self, pairs: list[Pair]) -> list[float]:
        return torch.cat([self.score(batch) for batch in batches(pairs)]).tolist()

    def fit(self, sampler: PairSampler) -> None:
        epochs = [sampler.draw() for _ in range(EPOCHS)]
        steps = (sum(map(len, epochs)) + len(sampler.rules)) // BATCH
        optimise([{"params": trainable(self), "lr": LEARNING_RATE}], self.losses(epochs, sampler), steps)

    def losses(self, epochs: list[list[Pair]], sampler: PairSampler) -> Iterator[torch.Tensor]:
        for pairs in epochs:
            if pairs is epochs[-1]:
                pairs = pairs + sampler.alarming(self.score_all)
            for batch in batches(random.sample(pairs, len(pairs))):
                # Softened, because a borrowed negative is sometimes a true breach.
                targets = 0.005 + 0.975 * torch.tensor([label for _, _, label in batch])
                yield F.binary_cross_entropy_with_logits(self.score(batch), targets)


def batches(pairs: list[Pair]) -> list[list[Pair]]:
    return [pairs[at : at + BATCH] for at in range(0, len(pairs), BATCH)]
