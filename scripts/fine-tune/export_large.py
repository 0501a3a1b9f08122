"""Writes Flagship's encoder with 4-bit weights, which keep the file under 35 MB."""

import math
from pathlib import Path

import numpy as np
import torch
from classifier import MAX_TOKENS
from large_classifier import LargeClassifier
from onnx import TensorProto
from onnx_graph import Graph, look_up_pieces, save
from quantise import BLOCK, round_layers
from torch import nn


class Linear:
    def __init__(self, graph: Graph, layer: nn.Linear):
        nibbles = (layer.levels + 8).to(torch.uint8)
        self.op, self.outputs, self.inputs = graph.op, layer.out_features, layer.in_features
        self.pairs, self.scales, self.bias = map(
            graph.constant, (nibbles[..., 0::2] | nibbles[..., 1::2] << 4, layer.scales.flatten(), layer.bias)
        )

    def __call__(self, states: str) -> str:
        # Accuracy level 4 multiplies in int8, and scales each row of activations by itself.
        shape = {"K": self.inputs, "N": self.outputs, "bits": 4, "block_size": BLOCK}
        product = self.op(
            "MatMulNBits", states, self.pairs, self.scales, domain="com.microsoft", accuracy_level=4, **shape
        )
        return self.op("Add", product, self.bias)

    def of_constant(self, rows: str) -> str:
        """The same in standard operators, which ONNX Runtime works out once, at load."""
        op = self.op
        pairs = op("Reshape", self.pairs, [-1, 1])
        nibbles = op(
            "Concat",
            op("BitwiseAnd", pairs, np.uint8(15)),
            op("BitShift", pairs, np.uint8(4), direction="RIGHT"),
            axis=1,
        )
        levels = op("Sub", op("Cast", op("Reshape", nibbles, [-1, BLOCK]), to=TensorProto.FLOAT), np.float32(8))
        weight = op("Reshape", op("Mul", levels, op("Reshape", self.scales, [-1, 1])), [self.outputs, self.inputs])
        return op("Gemm", rows, weight, self.bias, transB=1)


def export_large(model: LargeClassifier, texts: list[str], folder: Path) -> None:
    round_layers(model, model.layers, texts)
    graph = Graph()
    op, heads, width = graph.op, model.attention_heads, model.embeddings.shape[1]
    length = op("Shape", "input_ids", start=1)
    positions = op("Range", 0, op("Squeeze", length), 1)
    rows = op("Add", op("Sub", op("Unsqueeze", positions, [1]), positions), op("Sub", length, 1))
    query_rows = op("Expand", rows, [heads, 1, 1])
    key_rows = op("Transpose", query_rows, perm=[0, 2, 1])
    in_reach = op("Sub", MAX_TOKENS, length), op("Add", MAX_TOKENS - 1, length), graph.constant([2])
    distances = op("Cast", model.distances.half(), to=TensorProto.FLOAT)

    def split_heads(states: str, order: list[int]) -> str:
        return op("Transpose", op("Reshape", states, [-1, heads, width // heads]), perm=order)

    def distance_scores(states: str, project: Linear, indexes: str) -> str:
        projected = op("Slice", split_heads(project.of_constant(distances), [1, 2, 0]), *in_reach)
        return op("GatherElements", op("MatMul", states, projected), indexes, axis=2)

    states = look_up_pieces(graph, model, texts)
    for layer in model.layers:
        attention = layer.attention.self
        projections = [Linear(graph, part) for part in (attention.query_proj, attention.key_proj, attention.value_proj)]
        query, key, value = (split_heads(project(states), [1, 0, 2]) for project in projections)
        scores = op("MatMul", query, op("Transpose", key, perm=[0, 2, 1]))
        scores = op("Add", scores, distance_scores(query, projections[1], query_rows))
        scores = op("Add", scores, op("Transpose", distance_scores(key, projections[0], key_rows), perm=[0, 2, 1]))
        shares = op("Softmax", op("Mul", scores, np.float32(1 / math.sqrt(3 * width / heads))))
        attended = op("Reshape", op("Transpose", op("MatMul", shares, value), perm=[1, 0, 2]), [1, -1, width])
        states = graph.add_and_normalise(
            states, Linear(graph, layer.attention.output.dense)(attended), layer.attention.output.LayerNorm
        )
        widened = op("Gelu", Linear(graph, layer.intermediate.dense)(states))
        states = graph.add_and_normalise(states, Linear(graph, layer.output.dense)(widened), layer.output.LayerNorm)
    save(graph, model, folder, "flagship")
