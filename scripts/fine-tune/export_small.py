"""Writes Mini's encoder with 8-bit arithmetic and fused operators, which are the quickest on a CPU."""

from pathlib import Path

import torch
from onnx_graph import Graph, look_up_pieces, save
from small_classifier import SmallClassifier
from torch import nn

# Without VNNI instructions, products of larger levels overflow in pairs.
HIGHEST_LEVEL = 63
FUSED = {"domain": "com.microsoft"}


def export_small(model: SmallClassifier, texts: list[str], folder: Path) -> None:
    graph = Graph()
    op = graph.op

    def linear(states: str, layer: nn.Linear) -> str:
        scales = layer.weight.abs().amax(1) / HIGHEST_LEVEL
        levels = (layer.weight / scales[:, None]).round().to(torch.int8).T.contiguous()
        return op("DynamicQuantizeMatMul", states, levels, scales, "", layer.bias, **FUSED)

    positions = op("Slice", model.positions[None], [0], op("Shape", "input_ids", start=1), [1])
    states = graph.add_and_normalise(look_up_pieces(graph, model, texts), positions, model.embedding_norm)
    for layer in model.layers:
        attention = layer.attention.self
        projected = [linear(states, part) for part in (attention.query, attention.key, attention.value)]
        attended = op("MultiHeadAttention", *projected, num_heads=model.attention_heads, **FUSED)
        states = graph.add_and_normalise(
            states, linear(attended, layer.attention.output.dense), layer.attention.output.LayerNorm
        )
        widened = op("Gelu", linear(states, layer.intermediate.dense))
        states = graph.add_and_normalise(states, linear(widened, layer.output.dense), layer.output.LayerNorm)
    save(graph, model, folder, "mini")
