"""Reads the labelled text, and words its rules in the ways that officers and policies do."""

import random
import re
from dataclasses import dataclass, field
from pathlib import Path

RULEPACKS = Path(__file__).resolve().parents[2] / "rulepacks"
HELD_OUT_EVERY = 6
OFFICER_EXAMPLES = "><"
LEAD_INS = [
    "Employees must not", "Staff may not", "You should never", "Flag messages that", "Flag any attempt to",
    "It is prohibited to", "Users agree not to", "No one may", "While at work, employees shall not", "We do not",
]


@dataclass
class Rule:
    prompts: list[str]
    keywords: list[str] = field(default_factory=list)
    violating: list[str] = field(default_factory=list)
    compliant: list[str] = field(default_factory=list)
    excuses: list[str] = field(default_factory=list)


def lines_of(pattern: str, mark: str | tuple[str, ...]) -> list[str]:
    lines = (line for file in sorted(RULEPACKS.glob(pattern)) for line in file.read_text("utf8").splitlines())
    return [line.split(" ", 1)[1] for line in lines if line.startswith(mark)]


def read_rules(held_out: bool = False) -> list[Rule]:
    rules = []
    for file in sorted(RULEPACKS.glob("text/judge/*.txt")):
        blocks: list[Rule] = []
        for line in filter(None, file.read_text("utf8").splitlines()):
            mark, text = line[0], line[2:]
            if mark == "#":
                blocks.append(Rule([text]))
            elif mark == "k":
                blocks[-1].keywords = text.split(", ")
            elif mark not in OFFICER_EXAMPLES:
                rule = blocks[-1]
                {"=": rule.prompts, "+": rule.violating, "-": rule.compliant, "?": rule.excuses}[mark].append(text)
        rules += [rule for number, rule in enumerate(blocks, 1) if (number % HELD_OUT_EVERY == 0) == held_out]
    return rules


def read_signals() -> list[Rule]:
    """A signal's description is one more rule, with far more messages."""
    rules = []
    for name, description in re.findall(r'(\w+):\s+"(.+)",', (RULEPACKS / "signals.ts").read_text("utf8")):
        violating, compliant = ([text for text in lines_of(f"text/train/{name}.*txt", mark) if len(text) < 160] for mark in "+-")
        if violating and compliant:
            prompts = [description, f"Flag any message that {description[0].lower()}{description[1:]}"]
            rules.append(Rule(prompts, [], violating, compliant))
    return rules


def read_ordinary() -> list[str]:
    """Compliant business text. A few lines do break a house rule."""
    return [text for text in lines_of("text/train/compliant*.txt", "-") if len(text) < 240]


def read_harmless() -> list[str]:
    return lines_of("text/judge/harmless/*.txt", "-")


def reword(rule: Rule, others: list[Rule]) -> str:
    prompt, roll = random.choice(rule.prompts), random.random()
    if roll < 0.25:
        return re.sub(r"^(Do not|Don't|Never)\b", random.choice(LEAD_INS), prompt)
    if roll < 0.33:
        return " ".join(random.sample(rule.prompts, 2))
    if roll < 0.41:
        # A provision often forbids several things at once.
        return " ".join(random.sample([prompt, random.choice(others).prompts[0]], 2))
    return prompt
