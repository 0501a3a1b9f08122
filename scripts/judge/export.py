"""Writes the shipped screen and cross-encoder: `python export.py FOLDER`, after `fine_tune.py`.

Also needs onnx and onnxruntime. `npm run train:judge` must follow.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import torch
import torch.nn.functional as F
from cross_encoder import CrossEncoder
from labelled import RULEPACKS, lines_of
from onnxruntime.quantization import QuantType, quantize_dynamic
from screen import Screen

WEIGHTS = RULEPACKS / "weights/judge"
COMMON_PIECES = 27_000


class Dense(torch.nn.Module):
    """A linear layer in the form that the quantiser takes."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.columns, self.bias = torch.nn.Parameter(linear.weight.T.contiguous()), linear.bias

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return rows @ self.columns + self.bias


class OneText(torch.nn.Module):
    """BERT for one unpadded text. Its graph is a fraction of the general one, and runs faster."""

    def __init__(self, bert: torch.nn.Module) -> None:
        super().__init__()
        self.bert = bert
        embeddings = bert.embeddings
        self.places = torch.nn.Parameter(embeddings.position_embeddings.weight[:128] + embeddings.token_type_embeddings.weight[0])

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        count, width = self.bert.config.num_attention_heads, self.bert.config.hidden_size
        embeddings = self.bert.embeddings
        states = embeddings.LayerNorm(embeddings.word_embeddings(ids.reshape(-1)) + self.places[: ids.shape[1]])
        for layer in self.bert.encoder.layer:
            own, mixed = layer.attention.self, layer.attention.output
            query, key, value = (
                part(states).reshape(-1, count, width // count).transpose(0, 1) for part in (own.query, own.key, own.value)
            )
            attended = (query @ key.transpose(1, 2) / (width // count) ** 0.5).softmax(-1) @ value
            states = mixed.LayerNorm(mixed.dense(attended.transpose(0, 1).reshape(-1, width)) + states)
            states = layer.output.LayerNorm(layer.output.dense(F.gelu(layer.intermediate.dense(states))) + states)
        return states


def write_onnx(model: torch.nn.Module, sample: torch.Tensor, names: tuple[str, str], file: str, folder: Path) -> None:
    for module in list(model.modules()):
        for name, child in module.named_children():
            if isinstance(child, torch.nn.Linear):
                setattr(module, name, Dense(child))
    torch.onnx.export(
        model, (sample,), folder / file, input_names=names[:1], output_names=names[1:],
        dynamic_axes={names[0]: {sample.dim() - 1: "tokens"}}, do_constant_folding=False, opset_version=17, dynamo=False,
    )
    # Seven-bit weights cannot overflow on processors without VNNI, so scores agree between machines.
    quantize_dynamic(
        folder / file, WEIGHTS / file, ["MatMul", "Gather"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
    )


def write_json(file: str, value: object) -> None:
    (WEIGHTS / file).write_text(json.dumps(value, separators=(",", ":")))


def export_screen(folder: Path) -> None:
    screen = Screen()
    screen.load_state_dict(torch.load(folder / "screen.pt"))
    spec = json.loads(screen.tokenizer.backend_tokenizer.to_str())
    write_json("screen-tokenizer.json", {**spec, "truncation": None, "padding": None})
    write_json("suspicion.json", [round(weight, 5) for weight in screen.suspicion.tolist()])
    sample = screen.tokenizer("We will win the case.", return_tensors="pt").input_ids
    lean = OneText(screen.encoder)
    assert torch.allclose(lean(sample), screen.encoder(sample).last_hidden_state[0], atol=1e-3)
    write_onnx(lean, sample, ("input_ids", "last_hidden_state"), "screen.onnx", folder)


def export_cross_encoder(folder: Path) -> None:
    model = CrossEncoder()
    model.load_state_dict(torch.load(folder / "cross-encoder.pt"))
    spec = json.loads(model.tokenizer.backend_tokenizer.to_str())
    pieces = spec["model"]["vocab"]
    # Pieces are listed commonest first. Dropping the rare ones takes the file from 70 MB to under 35.
    lines = [line for part in ("judge", "train") for line in lines_of(f"text/{part}/**/*.txt", ("#", "=", "+", "-"))]
    used = Counter(piece for ids in model.tokenizer(lines).input_ids for piece in set(ids))
    kept = [
        at for at, (text, _) in enumerate(pieces)
        if at < COMMON_PIECES or used[at] > 1 or (len(text) == 1 and ord(text) < 0x250)
    ]
    spec["model"]["vocab"] = [[pieces[at][0], round(pieces[at][1], 3)] for at in kept]
    write_json("tokenizer.json", {**spec, "added_tokens": [], "normalizer": {"type": "NFKC"}, "post_processor": None})
    model.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(model.embeddings.word_embeddings.weight[kept])
    write_onnx(model, torch.arange(20), ("ids", "breach"), "cross-encoder.onnx", folder)


if __name__ == "__main__":
    torch.set_num_threads(1)
    export_screen(Path(sys.argv[1]))
    export_cross_encoder(Path(sys.argv[1]))
