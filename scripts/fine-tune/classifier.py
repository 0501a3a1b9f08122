"""An encoder with signal heads, and its training loop, arranged to be quick on one CPU core."""

import math
import random
import time

import torch
import torch.nn.functional as F
from tokenizers import Tokenizer
from torch import nn

MAX_TOKENS = 128
BATCH_SIZE = 48
LAYER_RATE_DECAY = 0.9
# A unit vector is too short for a head to reach confident logits in a few epochs.
VECTOR_SCALE = 20


def signal_loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    any_violation = F.binary_cross_entropy_with_logits(logits[:, 0], targets[:, 0] * 0.98 + 0.01)
    return any_violation + 0.4 * F.binary_cross_entropy_with_logits(
        logits[:, 1:], targets[:, 1:], reduction="sum"
    ) / len(logits)


class Classifier(nn.Module):
    """A subclass gives `embed` and `attend`, which are all that BERT and DeBERTa differ in."""

    def __init__(self, base: nn.Module, layers: int, tokenizer: Tokenizer, embeddings: torch.Tensor, outputs: int):
        super().__init__()
        self.tokenizer, self.embeddings = tokenizer, embeddings
        self.attention_heads = base.config.num_attention_heads
        self.layers = base.encoder.layer[:layers].requires_grad_(True)
        self.head = nn.Linear(base.config.hidden_size, outputs)
        self.head.weight.data *= 0.3
        self.head.bias.data[1:] = -4

    def split_heads(self, states: torch.Tensor) -> torch.Tensor:
        return states.unflatten(-1, (self.attention_heads, -1)).transpose(-2, -3)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        present = ids != 0
        padding = torch.where(present, 0.0, -1e4)[:, None, None, :]
        states = F.dropout(self.embed(ids), 0.1, self.training)
        with torch.autocast("cpu", torch.bfloat16):
            for layer in self.layers:
                attended = self.attend(layer.attention.self, states, padding).transpose(1, 2).flatten(2)
                states = layer.attention.output.LayerNorm(states + layer.attention.output.dense(attended))
                states = layer.output.LayerNorm(states + layer.output.dense(layer.intermediate(states)))
        return self.head(F.normalize((states * present[..., None]).sum(1), dim=-1) * VECTOR_SCALE)

    def batches(self, texts: list[str], jitter: float = 0) -> list[tuple[list[int], torch.Tensor]]:
        """Rows and token ids, grouped by length so that little time goes on padding."""
        ids = [torch.tensor(encoding.ids[:MAX_TOKENS]) for encoding in self.tokenizer.encode_batch(texts)]
        order = sorted(range(len(ids)), key=lambda row: len(ids[row]) + random.uniform(0, jitter))
        groups = [order[start : start + BATCH_SIZE] for start in range(0, len(order), BATCH_SIZE)]
        return [(rows, nn.utils.rnn.pad_sequence([ids[row] for row in rows], batch_first=True)) for rows in groups]

    @torch.no_grad()
    def predict(self, texts: list[str]) -> torch.Tensor:
        self.eval()
        logits = torch.empty(len(texts), self.head.out_features)
        for rows, ids in self.batches(texts):
            logits[rows] = self(ids)
        return logits

    def fit(self, epochs: list[tuple[list[str], torch.Tensor]], rate: float) -> None:
        layers = self.layers[::-1]
        groups = [
            {"params": layer.parameters(), "lr": rate * LAYER_RATE_DECAY**depth} for depth, layer in enumerate(layers)
        ]
        optimiser = torch.optim.AdamW([*groups, {"params": self.head.parameters(), "lr": 25 * rate}], fused=True)
        steps = sum(math.ceil(len(texts) / BATCH_SIZE) for texts, _ in epochs)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (0.06 * steps), (1 - step / steps) / 0.94)
        )
        self.train()
        for epoch, (texts, targets) in enumerate(epochs, 1):
            batches, total = self.batches(texts, jitter=4), 0.0
            random.shuffle(batches)
            for rows, ids in batches:
                loss = signal_loss(self(ids), targets[rows])
                loss.backward()
                nn.utils.clip_grad_norm_(self.parameters(), 2.0, foreach=True)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                total += loss.item()
            print(f"{time.strftime('%X')} epoch {epoch} of {len(epochs)}: loss {total / len(batches):.3f}", flush=True)
