"""The training loop that both models share."""

from collections.abc import Iterable

import torch

WARM_UP_SHARE = 0.04


def optimise(groups: list[dict], losses: Iterable[torch.Tensor], steps: int) -> None:
    """Takes a step for each loss. The learning rates rise briefly, then fall to zero at `steps`."""
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: max(0, min((step + 1) / (WARM_UP_SHARE * steps), 1 - step / steps))
    )
    recent = []
    for step, loss in enumerate(losses, 1):
        loss.backward()
        torch.nn.utils.clip_grad_norm_([weight for group in groups for weight in group["params"]], 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent.append(loss.item())
        if step % 50 == 0:
            print(f"step {step} of {steps}: loss {sum(recent[-50:]) / 50:.3f}", flush=True)


def trainable(module: torch.nn.Module) -> list[torch.nn.Parameter]:
    return [weight for weight in module.parameters() if weight.requires_grad]
