import pytest

from bot.report.read import read_errors


def error(message, function="grow", root="/opt/env/lib/python3.12/site-packages", line=8):
    log = f'  File "{root}/vllm/worker/cache.py", line {line}, in {function}\n    go()\n{message}'
    return read_errors(log, "vllm-project/vllm")[0]


def test_placeholders_are_typed():
    message = "OSError: /data/m/w.bin has 3.5 GiB, shape [4, 128], rank 2 at 0x7f3a on 10.0.0.7:80 for fp8"
    assert (
        error(message).template == "<path> has <size>, shape <shape>, rank <num> at <address> on <ip> for fp8"
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("KeyError: 'layers.3.gate'", "KeyError: 'layers.61.gate'"),
        (
            "RuntimeError: CUDA error: misaligned address",
            "torch.AcceleratorError: CUDA error: misaligned address",
        ),
        (
            "torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0",
            "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20 MiB. Of the allocated memory",
        ),
        ("ValueError: block is too wide.", "ValueError: block is too wide. Please lower it."),
    ],
)
def test_one_bug_has_one_fingerprint_on_any_machine(one, other):
    elsewhere = error(other, root="C:\\Users\\me\\src", line=301)
    assert error(one).fingerprint == elsewhere.fingerprint


def test_different_bugs_differ():
    errors = [
        error("IndexError: list index out of range"),
        error("IndexError: list index out of range", function="shrink"),
        error("KeyError: 'layers.3.gate'"),
        error("KeyError: 'layers.3.bias'"),
        error("ValueError: 'layers.3.bias'"),
    ]
    assert len({found.fingerprint for found in errors}) == len(errors)


def test_a_common_message_is_generic():
    assert error("IndexError: list index out of range").generic
    assert not error("ValueError: block is too wide for this kernel").generic


def test_a_compilers_message_ignores_the_reporters_names():
    one, other = (
        read_errors(
            f"{file}:3:1: 3:9 error: internal compiler error: no layout for `{name}`", "rust-lang/rust"
        )[0]
        for file, name in (("a.rs", "Foo"), ("src/b.rs", "Bar"))
    )
    assert one.fingerprint == other.fingerprint
