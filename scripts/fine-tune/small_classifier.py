"""Mini's encoder: the lower layers of a small BERT."""

import math

import torch
from classifier import MAX_TOKENS, Classifier
from torch import nn
from transformers import AutoModel, AutoTokenizer

BASE_MODEL = "intfloat/e5-small-v2"
KEPT_LAYERS = 6


class SmallClassifier(Classifier):
    def __init__(self, outputs: int):
        base = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32).requires_grad_(False)
        tokenizer, parts = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer, base.embeddings
        tokenizer.no_padding()
        tokenizer.no_truncation()
        super().__init__(base, KEPT_LAYERS, tokenizer, parts.word_embeddings.weight.data, outputs)
        self.positions = parts.position_embeddings.weight[:MAX_TOKENS] + parts.token_type_embeddings.weight[0]
        self.embedding_norm = parts.LayerNorm

    def embed(self, ids: torch.Tensor) -> torch.Tensor:
        return self.embedding_norm(self.embeddings[ids] + self.positions[: ids.shape[1]])

    def attend(self, attention: nn.Module, states: torch.Tensor, padding: torch.Tensor) -> torch.Tensor:
        query, key, value = (
            self.split_heads(project(states)) for project in (attention.query, attention.key, attention.value)
        )
        return (query @ key.mT / math.sqrt(query.shape[-1]) + padding).softmax(-1) @ value
