"""Flagship's encoder: a trimmed DeBERTa."""

import json
import math

import torch
from classifier import MAX_TOKENS, Classifier
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from torch import nn
from transformers import AutoModel, AutoTokenizer

BASE_MODEL = "cross-encoder/nli-deberta-v3-base"
# The top layers serve the base model's own task, and the rare word pieces are most of its size.
KEPT_LAYERS = 10
COMMON_PIECES = 30_000
FROZEN_LAYERS = 2


def lower_case_tokenizer(texts: list[str]) -> tuple[Tokenizer, list[int]]:
    """A tokenizer of the lower-case pieces that are common or in the texts, and their ids in the base model."""
    base = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer
    pieces = json.loads(base.to_str())["model"]["vocab"]
    lower_case = [
        index
        for index, (piece, _) in enumerate(pieces)
        if piece == piece.lower() and piece.lstrip("▁").isascii() and not piece.startswith("<0x")
    ]
    characters = [index for index in lower_case if len(pieces[index][0]) == 1]
    used = {index for encoding in base.encode_batch([text.lower() for text in texts]) for index in encoding.ids}
    kept = sorted({0, 1, 2, 3, *lower_case[:COMMON_PIECES], *characters, *used})
    tokenizer = Tokenizer(models.Unigram([tuple(pieces[index]) for index in kept], unk_id=3))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", special_tokens=[("[CLS]", 1), ("[SEP]", 2)]
    )
    return tokenizer, kept


class LargeClassifier(Classifier):
    def __init__(self, texts: list[str], outputs: int):
        base = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32).requires_grad_(False)
        tokenizer, kept = lower_case_tokenizer(texts)
        embeddings = base.embeddings.LayerNorm(base.embeddings.word_embeddings.weight[kept])
        super().__init__(base, KEPT_LAYERS, tokenizer, embeddings, outputs)
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        # One row for each distance from 1 - MAX_TOKENS to MAX_TOKENS - 1.
        centre = base.config.position_buckets
        self.distances = base.encoder.get_rel_embedding()[centre - MAX_TOKENS + 1 : centre + MAX_TOKENS]

    def embed(self, ids: torch.Tensor) -> torch.Tensor:
        return self.embeddings[ids]

    def attend(self, attention: nn.Module, states: torch.Tensor, padding: torch.Tensor) -> torch.Tensor:
        """Projects only the distances that this batch has. The library projects all 512, at twice the cost."""
        query, key, value = (
            self.split_heads(project(states))
            for project in (attention.query_proj, attention.key_proj, attention.value_proj)
        )
        length = states.shape[1]
        with torch.no_grad():
            distances = self.distances[MAX_TOKENS - length : MAX_TOKENS + length - 1]
            distance_key, distance_query = (
                self.split_heads(attention.key_proj(distances)),
                self.split_heads(attention.query_proj(distances)),
            )
        rows = torch.arange(length)[:, None] - torch.arange(length) + length - 1
        scores = query @ key.mT
        scores = scores + torch.einsum("bhid,hrd->bhir", query, distance_key).gather(-1, rows.expand_as(scores))
        scores = scores + torch.einsum("bhid,hrd->bhir", key, distance_query).gather(-1, rows.T.expand_as(scores)).mT
        return (scores / math.sqrt(3 * query.shape[-1]) + padding).softmax(-1) @ value
