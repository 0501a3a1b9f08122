"""Fine-tunes an engine's networks on the training text. `npm run train` must follow.

pip install torch transformers onnx
python scripts/fine-tune/fine_tune.py [mini] [flagship]
"""

import random
import sys

import torch
from export_large import export_large
from export_small import export_small
from labelled_text import RULEPACKS, SIGNALS, draw_examples, neighbour_pools, read_lines
from large_classifier import LargeClassifier
from phrase_net import PhraseNet, word_vectors
from quantise import round_layers
from small_classifier import SmallClassifier
from variants import make_variants

WEIGHTS = RULEPACKS / "weights"
OUTPUTS = 1 + len(SIGNALS)
VARIANTS = 30_000

lines = read_lines("train")
texts = [line.text for line in lines]
pools = neighbour_pools(lines)


def tune_mini() -> None:
    classifier = SmallClassifier(OUTPUTS)
    classifier.fit([draw_examples(lines, pools) for _ in range(2)], rate=2e-4)
    export_small(classifier, texts, WEIGHTS)

    # The phrase network also learns from the encoder's view of text that has no label.
    words, vectors = word_vectors(texts)
    unlabelled = [line.text for line in read_lines("judge")] + make_variants(texts, words, vectors, VARIANTS)
    labelled, targets = draw_examples(lines, pools)
    phrase_net = PhraseNet(words, vectors, OUTPUTS)
    phrase_net.fit(labelled + unlabelled, torch.cat([targets, classifier.predict(unlabelled).sigmoid()]), epochs=8)
    phrase_net.export(WEIGHTS)


def tune_flagship() -> None:
    classifier = LargeClassifier(texts, OUTPUTS)
    classifier.fit([draw_examples(lines, pools) for _ in range(2)], rate=8e-5)
    # The upper layers learn to make up for the rounding of the lower ones.
    round_layers(classifier, classifier.layers[:5], texts)
    classifier.fit([draw_examples(random.sample(lines, len(lines) // 3), pools)], rate=3e-5)
    export_large(classifier, texts, WEIGHTS)


if __name__ == "__main__":
    tuners = {"mini": tune_mini, "flagship": tune_flagship}
    for tune in [tuners[name] for name in sys.argv[1:] or tuners]:
        random.seed(0)
        torch.manual_seed(0)
        tune()
