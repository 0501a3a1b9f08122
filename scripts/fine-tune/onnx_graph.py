"""What both encoders need to be written as ONNX, for one sentence a run."""

import zlib
from pathlib import Path

import numpy as np
import torch
from classifier import Classifier
from onnx import TensorProto, helper, numpy_helper
from torch import nn

# Rounding steps, in standard deviations: fine for the pieces that the training text uses, and coarse for the rest.
USED_PIECE_STEP = 0.65
OTHER_PIECE_STEP = 1.5


class Graph:
    def __init__(self) -> None:
        self.nodes, self.constants = [], []

    def constant(self, value: torch.Tensor | np.ndarray | list[int] | int) -> str:
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else np.asarray(value)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs, **attributes) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"v{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def add_and_normalise(self, states: str, update: str, norm: nn.LayerNorm) -> str:
        return self.op("LayerNormalization", self.op("Add", states, update), norm.weight, norm.bias, epsilon=norm.eps)


def look_up_pieces(graph: Graph, model: Classifier, texts: list[str]) -> str:
    op, mean, deviation = graph.op, model.embeddings.mean(0), model.embeddings.std(0)
    steps = torch.full((len(model.embeddings), 1), OTHER_PIECE_STEP)
    steps[[piece for encoding in model.tokenizer.encode_batch(texts) for piece in encoding.ids]] = USED_PIECE_STEP
    levels = ((model.embeddings - mean) / deviation / steps).round().clamp(-127, 127).to(torch.int8)
    # Rows of one step lie together, as they compress better so.
    order = steps.flatten().argsort(stable=True)
    rows = op(
        "Cast", op("Gather", levels[order], op("Gather", order.argsort().int(), "input_ids")), to=TensorProto.FLOAT
    )
    return op("Add", op("Mul", op("Mul", rows, op("Gather", steps, "input_ids")), deviation), mean)


def save(graph: Graph, model: Classifier, folder: Path, name: str) -> None:
    graph.nodes[-1].output[0] = "last_hidden_state"
    ids = helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])
    states = helper.make_tensor_value_info(
        "last_hidden_state", TensorProto.FLOAT, [1, "tokens", model.embeddings.shape[1]]
    )
    opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    onnx = helper.make_model(
        helper.make_graph(graph.nodes, "signals", [ids], [states], graph.constants), opset_imports=opsets, ir_version=9
    )
    # Weights have no repeats to find, and looking for them makes the file larger.
    gzip = zlib.compressobj(wbits=31, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
    (folder / f"{name}-encoder.onnx.gz").write_bytes(gzip.compress(onnx.SerializeToString()) + gzip.flush())
    model.tokenizer.save(str(folder / f"{name}-tokenizer.json"), pretty=False)
