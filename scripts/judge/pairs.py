"""Draws (rule, message, label) pairs for the cross-encoder. Most negatives are ones that the screen would pass."""

import random
from collections.abc import Callable

import torch
import torch.nn.functional as F
from labelled import Rule, read_harmless, read_ordinary, reword
from screen import Screen

# A message that breaks one rule often breaks its close relatives too, so it is no safe negative for them.
RELATED_RULES = 16
ORDINARY_TEXTS = 5000
MOST_BREACHES = 10

Pair = tuple[str, str, float]


class PairSampler:
    def __init__(self, screen: Screen, rules: list[Rule]) -> None:
        self.rules = rules
        prompts = screen.embed_rules(rules)

        def ranked(vectors: torch.Tensor) -> list[list[int]]:
            return ((prompts + screen.suspicion.detach()) @ vectors.T).topk(min(600, len(vectors))).indices.tolist()

        def nearest(texts: list[str]) -> list[list[str]]:
            return [[texts[at] for at in order] for order in ranked(screen.embed(texts))]

        breaches = [(at, text) for at, rule in enumerate(rules) for text in rule.violating[:6]]
        vectors = screen.embed([text for _, text in breaches])
        sums = torch.zeros_like(prompts).index_add(0, torch.tensor([at for at, _ in breaches]), vectors)
        topics = F.normalize(prompts + F.normalize(sums))
        related = (topics @ topics.T).topk(RELATED_RULES).indices.tolist()
        self.other_breaches = [
            [breaches[at][1] for at in order if breaches[at][0] not in relatives]
            for order, relatives in zip(ranked(vectors), related)
        ]
        self.near_misses = [text for rule in rules for text in rule.compliant[:4]]
        self.excuses = [text for rule in rules for text in rule.excuses]
        self.other_near_misses = nearest(self.near_misses)
        self.ordinary = nearest(random.sample(read_ordinary(), ORDINARY_TEXTS))
        self.harmless = nearest(read_harmless())

    def in_context(self, text: str) -> str:
        return text if random.random() > 0.1 else joined(text, random.choice(self.near_misses))

    def unrelated(self, at: int) -> list[str]:
        return [
            random.choice(self.harmless[at][:15]), random.choice(self.harmless[at][:150]),
            random.choice(self.ordinary[at][:40]), random.choice(self.ordinary[at][:300]),
        ]

    def alarming(self, score: Callable[[list[Pair]], list[float]]) -> list[Pair]:
        """The unrelated pairs that the model so far is most wrong about, as many as there are rules."""
        pairs = [
            (reword(rule, self.rules), text, 0.0)
            for at, rule in enumerate(self.rules)
            for text in self.unrelated(at) + self.unrelated(at)[:2]
        ]
        return [pair for _, pair in sorted(zip(score(pairs), pairs), reverse=True)[: len(self.rules)]]

    def draw(self) -> list[Pair]:
        pairs = []
        for at, rule in enumerate(self.rules):
            violating = random.sample(rule.violating, min(MOST_BREACHES, len(rule.violating)))
            negatives = [
                *random.sample(rule.compliant, min(6, len(rule.compliant))),
                *random.sample(self.other_breaches[at][:60], 2),
                random.choice(self.other_breaches[at]),
                random.choice(self.other_near_misses[at][:30]),
                *self.unrelated(at),
            ]
            labelled = [(text, 1.0) for text in [*violating, random.choice(violating)]] + [(text, 0.0) for text in negatives]
            labelled = [(self.in_context(text), label) for text, label in labelled]
            for excuse in rule.excuses:
                breach = random.choice(violating)
                beside = random.choice([text for text in self.excuses if text not in rule.excuses])
                labelled += [(joined(breach, excuse), 0.0), (joined(breach, beside), 1.0)]
            pairs += [(reword(rule, self.rules), text, label) for text, label in labelled]
        return pairs


def joined(*texts: str) -> str:
    return " ".join(random.sample(texts, len(texts)))
