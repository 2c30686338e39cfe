"""The training loop."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch

from vision.training.lessons import Batch

RATE, PLAIN_RATE, DECAY, MOMENTUM = 0.012, 0.002, 0.02, 0.92
REPORT_EVERY = 500
# Half precision is several times faster on processors that have it, and slower on the rest.
HALF = torch.cpu._is_avx512_bf16_supported()


def fit(
    network: Any,
    batches: Iterator[Batch],
    losses: Callable[[Any, Any], dict[str, Any]],
    steps: int,
    checkpoint: Path,
    rate: float = RATE,
) -> None:
    """Trains for so many steps, and saves a checkpoint with every report."""
    network.to(memory_format=torch.channels_last).train()
    hidden = [weight for weight in network.parameters() if weight.ndim > 1][1:-1]
    rest = [weight for weight in network.parameters() if all(weight is not w for w in hidden)]
    plain = torch.optim.AdamW(rest, PLAIN_RATE, (0.9, 0.98), weight_decay=0.01, fused=True)
    momenta = [torch.zeros_like(weight) for weight in hidden]
    sums: Counter[str] = Counter()
    started = time.monotonic()
    for step, (inputs, wanted) in zip(range(1, steps + 1), batches, strict=False):
        pace = min(step / 60, 1, 0.01 + 1.25 * (1 - step / steps))
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF):
            answer = network(torch.from_numpy(inputs).permute(0, 3, 1, 2))
        parts = losses(answer.float(), torch.from_numpy(wanted))
        torch.stack(list(parts.values())).sum().backward()
        plain.param_groups[0]["lr"] = min(PLAIN_RATE, rate / 3) * pace
        plain.step()
        _muon_step(hidden, momenta, rate * pace)
        network.zero_grad()
        sums.update({name: part.item() for name, part in parts.items()})
        if step % REPORT_EVERY == 0 or step == steps:
            count = (step - 1) % REPORT_EVERY + 1
            means = " ".join(f"{name} {total / count:.4f}" for name, total in sums.items())
            seconds = time.monotonic() - started
            print(f"{checkpoint.stem} {step}/{steps} {seconds:.0f} s: {means}", flush=True)
            sums.clear()
            torch.save(network.state_dict(), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)


def _muon_step(weights: list[Any], momenta: list[Any], rate: float) -> None:
    """Muon (Jordan et al., 2024): momentum made orthogonal. PyTorch's takes no convolutions."""
    with torch.no_grad():
        for weight, momentum in zip(weights, momenta, strict=True):
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            update = weight.grad.lerp(momentum, MOMENTUM).reshape(len(weight), -1)
            update = (update / (update.norm() + 1e-7)).to(torch.bfloat16 if HALF else torch.float)
            for _ in range(4):
                gram = update @ update.T
                update = torch.addmm(
                    update,
                    torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315),
                    update,
                    beta=3.4445,
                )
            weight.mul_(1 - rate * DECAY).sub_(update.reshape(weight.shape), alpha=rate)
