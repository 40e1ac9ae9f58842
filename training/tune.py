"""Tune the adapter. It needs PyTorch, transformers, peft and onnx, and nothing of dejabug.

    python training/tune.py WORK/tuning OUT

OUT gets adapters.npz, with one adapter fitted on all trackers and one without each fold, and for each
tracker the vectors of its items by the adapter that has not seen it. The score is fitted on those vectors,
since it will meet trackers that the adapter has not seen.
"""

import argparse
import json
import lzma
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from peft import LoraConfig, inject_adapter_in_model
from torch.nn import functional
from transformers import BertConfig, BertModel

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
MINILM = BertConfig(hidden_size=384, num_hidden_layers=6, num_attention_heads=12, intermediate_size=1536)
RANK = 16
BATCH = 96
TITLE_SCALE, TITLE_RATE, TITLE_STEPS = 30, 6e-4, 300
LINK_SCALE, LINK_RATE, LINK_PASSES = 25, 6e-4, 3
GRADE_SCALE, GRADE_RATE, GRADE_PASSES = 10, 2.5e-4, 2
TARGETS = (0, 0.8, 1)
# The two nearest items are often true repeats that nobody marked.
LOOK_ALIKES = slice(2, 12)
# The tokens `|`, which ends a title, and [SEP]. A text begins with [CLS] and two that name its sort.
BAR, END, LEAD = 1064, 102, 3
LONGEST_TITLE, SHORTEST_BODY = 48, 25


class Tracker:
    """Items are known by their row."""

    def __init__(self, path: Path) -> None:
        facts = json.loads(path.read_bytes())
        self.name, self.fold, self.scale = path.stem, facts["fold"], facts["scale"]
        with lzma.open(path.with_suffix(".ids.xz")) as file:
            self.ids = torch.tensor(np.lib.format.read_array(file).astype(np.int64), device=DEVICE)
        self.numbers = torch.tensor(facts["numbers"], device=DEVICE)
        self.pulls = torch.tensor(facts["pulls"], device=DEVICE)
        self.earlier = self.numbers < facts["later"]
        rows = {number: row for row, number in enumerate(facts["numbers"])}
        self.linked = [(rows[a], rows[b], weight) for a, b, weight in facts["linked"]]
        self.graded = [(rows[a], rows[b], grade) for a, b, grade in facts["graded"]]
        self.ties: dict[int, set[int]] = {}
        for a, b, _ in (*self.linked, *(each for each in self.graded if each[2])):
            self.ties.setdefault(a, {a}).add(b)
            self.ties.setdefault(b, {b}).add(a)

    def find_look_alikes(self, vectors: torch.Tensor) -> None:
        """For each linked pair: untied earlier items near the first, and of the second's sort."""
        self.look_alikes = {}
        for start in range(0, len(self.linked), 1024):
            pairs = self.linked[start : start + 1024]
            first, second = ([pair[side] for pair in pairs] for side in (0, 1))
            allowed = self.earlier & (self.pulls == self.pulls[second, None])
            nearest = (vectors[first] @ vectors.T).masked_fill(~allowed, -1).topk(40).indices.tolist()
            for a, b, rows in zip(first, second, nearest, strict=True):
                untied = [row for row in rows if row not in self.ties[a] and row not in self.ties[b]]
                self.look_alikes[a, b] = untied[LOOK_ALIKES] or rows[-1:]


def module_of(node: onnx.NodeProto) -> str:
    return node.name.removesuffix("/MatMul_quant").strip("/").replace("/", ".")


def load_model(base: onnx.ModelProto) -> BertModel:
    """With the very weights that users run, and an adapter that changes nothing yet."""
    tensors = {each.name: to_array(each).astype(np.float32) for each in base.graph.initializer}

    def restored(name: str) -> np.ndarray:
        return (tensors[f"{name}_quantized"] - tensors[f"{name}_zero_point"]) * tensors[f"{name}_scale"]

    model = BertModel(MINILM, add_pooling_layer=False)
    for node in base.graph.node:
        if node.op_type == "MatMulInteger":
            tensors[f"{module_of(node)}.weight"] = restored(node.input[1].removesuffix("_quantized")).T
    state = {name: tensors[name] if name in tensors else restored(name) for name in model.state_dict()}
    model.load_state_dict({name: torch.tensor(values) for name, values in state.items()})
    adapter = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules=["query", "key", "value", "dense"])
    return inject_adapter_in_model(adapter, model).to(DEVICE)


def adapter_of(model: BertModel, base: onnx.ModelProto) -> Iterator[tuple[str, np.ndarray]]:
    for node in base.graph.node:
        if node.op_type == "MatMulInteger":
            layer = model.get_submodule(module_of(node))
            down, up = (
                layer.lora_A["default"].weight,
                layer.lora_B["default"].weight * layer.scaling["default"],
            )
            yield f"{node.name}/down", down.T.detach().half().cpu().numpy()
            yield f"{node.name}/up", up.T.detach().half().cpu().numpy()


def embed(model: BertModel, ids: torch.Tensor) -> torch.Tensor:
    mask = ids > 0
    with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
        tokens = model(input_ids=ids, attention_mask=mask).last_hidden_state
    return functional.normalize((tokens.float() * mask[..., None]).sum(dim=1))


@torch.no_grad()
def embed_all(model: BertModel, ids: torch.Tensor) -> torch.Tensor:
    model.eval()
    return torch.cat([embed(model, batch) for batch in ids.split(1024)])


def batches(trackers: Sequence[Tracker], pairs: str, passes: int, chance: np.random.Generator) -> list:
    """Each from one tracker, so that the others in it are no easy negatives."""
    made = []
    for _ in range(passes):
        one_pass = []
        for tracker in trackers:
            rows = getattr(tracker, pairs)
            parts = np.array_split(chance.permutation(len(rows)), max(1, round(len(rows) / BATCH)))
            one_pass += [(tracker, [rows[place] for place in part]) for part in parts if len(part)]
        made += [one_pass[place] for place in chance.permutation(len(one_pass))]
    return made


def train(model: BertModel, steps: list, loss_of: Callable[..., torch.Tensor], rate: float) -> None:
    model.train()
    tuned = [each for each in model.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(tuned, rate)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.1 * len(steps)), 1 - step / len(steps))
    )
    for tracker, pairs in steps:
        loss_of(tracker, *map(list, zip(*pairs, strict=True))).backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()


def titles_and_bodies(ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    places, bars = torch.arange(ids.shape[1], device=DEVICE), (ids == BAR).float().argmax(dim=1, keepdim=True)
    titles = torch.where(places < bars, ids, END * (places == bars))
    moved = torch.where(places < LEAD, places, places + (bars + 1 - LEAD).clamp(min=0))
    return titles[:, :LONGEST_TITLE], functional.pad(ids, (0, ids.shape[1])).gather(1, moved)


def learn_titles(model: BertModel, trackers: Sequence[Tracker], chance: np.random.Generator) -> None:
    """A title is to be nearest to its own body. Every item teaches how a few words sum up a report."""

    def loss_of(tracker: Tracker, rows: list[int]) -> torch.Tensor:
        titles, bodies = (embed(model, ids) for ids in titles_and_bodies(tracker.ids[rows]))
        return functional.cross_entropy(
            TITLE_SCALE * titles @ bodies.T, torch.arange(len(rows), device=DEVICE)
        )

    def rows_with_a_body(tracker: Tracker) -> np.ndarray:
        is_long = (titles_and_bodies(tracker.ids)[1] > 0).sum(dim=1) > SHORTEST_BODY
        return (is_long & (tracker.ids == BAR).any(dim=1) & tracker.earlier).nonzero().cpu().numpy()

    turns = islice(cycle([(each, rows_with_a_body(each)) for each in trackers]), TITLE_STEPS)
    steps = [(tracker, chance.permutation(rows)[: 2 * BATCH].tolist()) for tracker, rows in turns]
    train(model, steps, loss_of, TITLE_RATE)


def learn_links(model: BertModel, trackers: Sequence[Tracker], chance: np.random.Generator) -> None:
    """Each item is to be nearer to the one that people tied it to than to a look-alike, or any other."""

    def loss_of(tracker: Tracker, first: list[int], second: list[int], weights: list[float]) -> torch.Tensor:
        others = second + [
            chance.choice(tracker.look_alikes[pair]) for pair in zip(first, second, strict=True)
        ]
        vectors = embed(model, tracker.ids[first + others])
        tied = np.array([[other in tracker.ties[row] for other in others] for row in first])
        np.fill_diagonal(tied, False)
        logits = LINK_SCALE * vectors[: len(first)] @ vectors[len(first) :].T
        logits = logits.masked_fill(torch.tensor(tied, device=DEVICE), -1e4)
        losses = functional.cross_entropy(logits, torch.arange(len(first), device=DEVICE), reduction="none")
        return (losses * torch.tensor(weights, device=DEVICE)).mean()

    train(model, batches(trackers, "linked", LINK_PASSES, chance), loss_of, LINK_RATE)


def learn_grades(model: BertModel, trackers: Sequence[Tracker], chance: np.random.Generator) -> None:
    """The cosine is to tell useful pairs from the rest."""

    def loss_of(tracker: Tracker, first: list[int], second: list[int], grades: list[int]) -> torch.Tensor:
        a, b = embed(model, tracker.ids[first + second]).chunk(2)
        cosines, targets = (
            (a * b).sum(dim=1),
            torch.tensor([TARGETS[each] for each in grades], device=DEVICE).float(),
        )
        # Measured from the batch's own middle, since trackers differ in how alike all their items are.
        logits = GRADE_SCALE * (cosines - cosines.mean()) + torch.logit(targets.mean(), 0.01)
        return functional.binary_cross_entropy_with_logits(logits, targets)

    train(model, batches(trackers, "graded", GRADE_PASSES, chance), loss_of, GRADE_RATE)


def tuned(base: onnx.ModelProto, trackers: Sequence[Tracker]) -> BertModel:
    torch.manual_seed(0)
    model, chance = load_model(base), np.random.default_rng(0)
    learn_titles(model, trackers, chance)
    learn_links(model, trackers, chance)
    learn_grades(model, trackers, chance)
    return model


def load(bundle: Path) -> tuple[onnx.ModelProto, list[Tracker]]:
    base, trackers = onnx.load(bundle / "base.onnx"), list(map(Tracker, sorted(bundle.glob("*.json"))))
    stock = load_model(base)
    for tracker in trackers:
        tracker.find_look_alikes(embed_all(stock, tracker.ids))
    return base, trackers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    base, trackers = load(options.bundle)
    adapters = {}
    for fold in (*sorted({each.fold for each in trackers}), "all"):
        model = tuned(base, [each for each in trackers if each.fold != fold])
        adapters |= {f"{fold}:{name}": values for name, values in adapter_of(model, base)}
        for tracker in (each for each in trackers if each.fold == fold):
            vectors = (embed_all(model, tracker.ids) * tracker.scale).round().clip(-127, 127)
            np.savez_compressed(options.out / f"{tracker.name}.vectors.npz", vectors.char().cpu().numpy())
        print(f"tuned without fold {fold}" if fold != "all" else "tuned on all", flush=True)
    np.savez(options.out / "adapters.npz", **adapters)


if __name__ == "__main__":
    main()
