"""The screen: an encoder that puts a rule's vector near those of its breaches, and far from ordinary text."""

import random
from collections.abc import Iterator

import torch
import torch.nn.functional as F
from labelled import Rule, read_harmless, read_ordinary, reword
from optimise import optimise, trainable
from packing import pack
from transformers import AutoModel, AutoTokenizer

BASE = "sentence-transformers/all-MiniLM-L6-v2"
STEPS = 260
RULES_PER_STEP = 32
ROW_TOKENS = 64
SCALE = 20
# Rules this alike may share their breaches.
RELATED_LIKENESS = 0.6
IGNORED = -30.0


def with_keywords(prompt: str, keywords: list[str]) -> str:
    return f"{prompt} {', '.join(keywords)}"


class Screen(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE)
        # In bfloat16 on a processor, the default attention takes longer than all the rest.
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attn_implementation="eager",
            hidden_dropout_prob=0, attention_probs_dropout_prob=0,
        )
        self.encoder.embeddings.requires_grad_(False)
        # How much a text sounds like a breach of any rule.
        self.suspicion = torch.nn.Parameter(torch.zeros(self.encoder.config.hidden_size))

    def forward(self, texts: list[str]) -> torch.Tensor:
        packed = pack(self.tokenizer(texts).input_ids, ROW_TOKENS)
        mask = torch.where(packed.sees, 0.0, -1e4)[:, None]
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(packed.ids, position_ids=packed.positions, attention_mask=mask).last_hidden_state
        real = packed.owners >= 0
        sums = torch.zeros(len(texts), len(self.suspicion)).index_add(0, packed.owners[real], states[real].float())
        return F.normalize(sums)

    @torch.no_grad()
    def embed(self, texts: list[str]) -> torch.Tensor:
        return torch.cat([self(texts[at : at + 128]) for at in range(0, len(texts), 128)])

    def embed_rules(self, rules: list[Rule]) -> torch.Tensor:
        return self.embed([with_keywords(" ".join(rule.prompts), rule.keywords) for rule in rules])

    def fit(self, rules: list[Rule]) -> None:
        groups = [{"params": trainable(self.encoder), "lr": 1.7e-4}, {"params": [self.suspicion], "lr": 2e-3}]
        optimise(groups, self.losses(rules), STEPS)

    def losses(self, rules: list[Rule]) -> Iterator[torch.Tensor]:
        ordinary, harmless = read_ordinary(), read_harmless()
        topics = self.embed_rules(rules)
        related = topics @ topics.T > RELATED_LIKENESS
        waiting: list[int] = []
        for _ in range(STEPS):
            if len(waiting) < RULES_PER_STEP:
                waiting = random.sample(range(len(rules)), len(rules))
            chosen, waiting = waiting[:RULES_PER_STEP], waiting[RULES_PER_STEP:]
            batch = [rules[at] for at in chosen]
            texts = [
                [with_keywords(reword(rule, rules), rule.keywords if random.random() < 0.8 else []) for rule in batch],
                [text for rule in batch for text in random.sample(rule.violating, 2)],
                [random.choice(rule.compliant) for rule in batch],
                random.sample(ordinary, 24) + random.sample(harmless, 16),
            ]
            prompts, *messages = self(sum(texts, [])).split([len(part) for part in texts])
            scores = (SCALE * part @ (prompts + self.suspicion).T for part in messages)
            yield ranking_loss(*scores, related[chosen][:, chosen])


def ranking_loss(
    breaches: torch.Tensor, near_misses: torch.Tensor, ordinary: torch.Tensor, related: torch.Tensor
) -> torch.Tensor:
    """Scores have a row for each text and a column for each rule. A rule has two breaches and one near miss."""
    rules = torch.arange(len(related))
    owners = rules.repeat_interleave(2)
    own = breaches[range(len(owners)), owners]
    others = breaches.masked_fill(related[owners], IGNORED)
    rival_rules = others.logsumexp(1)
    rival_texts = torch.cat([others, near_misses, ordinary]).logsumexp(0)[owners]
    # One bar serves all rules, so a breach must also outscore ordinary text under every other rule.
    rival_pairs = ordinary.flatten().logsumexp(0) - 2
    topic = 0.15 * F.cross_entropy(near_misses, rules)
    return topic + sum(F.softplus(rivals - own).mean() for rivals in (rival_rules, rival_texts, rival_pairs))
