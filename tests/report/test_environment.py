import pytest

from bot.report.read import read_report

VLLM, SGLANG, LLAMA = "vllm-project/vllm", "sgl-project/sglang", "ggml-org/llama.cpp"


def vllm_dump(version="0.9.2", gpu="NVIDIA H200", pad=""):
    fields = {
        "PyTorch version": "2.7.0+cu126",
        "ROCM used to build PyTorch": "N/A",
        "CUDA runtime version": "12.6.85",
        "GPU models and configuration": f"\nGPU 0: {gpu}\nGPU 1: {gpu}",
        "Versions of relevant libraries": "\n[pip3] flashinfer_python==0.2.5",
        "vLLM Version": version,
    }
    return "".join(f"{name}{pad}: {value}\n" for name, value in fields.items())


SGLANG_DUMP = """Python: 3.12.3 (main, Jan  2 2025) [GCC 13.3.0]
CUDA available: True
GPU 0,1,2,3: NVIDIA A100-SXM4-80GB
PyTorch: 2.6.0+cu124
sglang: 0.4.6.post2
vllm: 0.8.4
litellm: Module Not Found
"""


def environment(body, repo=VLLM, title="It stops", supplements=()):
    return read_report(title, body, repo, supplements).environment


@pytest.mark.parametrize("pad", ["", "      "])
def test_reads_both_of_vllms_dumps(pad):
    report = read_report("It stops", vllm_dump(pad=pad) + "\nIt stops after an hour of use.", VLLM)
    found = report.environment
    assert (found.version, found.gpu, found.gpu_count, found.hardware) == ("0.9.2", "H200", 2, "nvidia")
    assert found.packages == {
        "torch": "2.7.0+cu126",
        "cuda": "12.6.85",
        "flashinfer": "0.2.5",
        "vllm": "0.9.2",
    }
    assert (found.has_dump, report.prose, report.log) == (True, "It stops after an hour of use.", "")


@pytest.mark.parametrize("repo", [SGLANG, None])
def test_reads_sglangs_dump(repo):
    found = environment(SGLANG_DUMP, repo)
    assert (found.project, found.version, found.gpu, found.gpu_count) == ("sglang", "0.4.6.post2", "A100", 4)
    assert "litellm" not in found.packages


def test_another_engines_version_is_not_taken():
    assert environment(SGLANG_DUMP.replace("sglang: 0.4.6.post2\n", ""), SGLANG).version is None


@pytest.mark.parametrize(
    ("repo", "body", "version"),
    [
        (VLLM, vllm_dump("0.11.1rc2.dev7+g1a2b3c4d (git sha: 1a2b3c4d)"), "0.11.1rc2.dev7+g1a2b3c4d"),
        (VLLM, "INFO 01-02 03:04:05 [api_server.py:9] vLLM API server version 0.12.0", "0.12.0"),
        (
            VLLM,
            "(APIServer pid=1) INFO 01-02 03:04:05 [utils.py:9]  ▄▄ ▄█ █     █     █ ▀▄▀ █  version 0.16.0",
            "0.16.0",
        ),
        (VLLM, "```\ntorch      2.7.0\nvllm       0.9.1\n```", "0.9.1"),
        (VLLM, "```\nName: vllm\nVersion: 0.8.5.post1\nSummary: serving\n```", "0.8.5.post1"),
        (VLLM, "docker run vllm/vllm-openai:v0.10.2-x86_64 --model m", "0.10.2"),
        (VLLM, "我使用vllm0.8.4部署", "0.8.4"),
        (VLLM, "It works on vLLM 0.7.3, but vLLM 0.8.1 stops.", "0.8.1"),
        (VLLM, "After moving to v0.9.0 it stops.", "0.9.0"),
        (VLLM, "I have transformers v4.51.0 and CUDA version 12.4.1, on 0.0.0.0 port 80.", None),
        (VLLM, "It needs vllm>=0.6.0.", None),
        (SGLANG, "image: lmsysorg/sglang:v0.5.3rc0-cu126", "0.5.3rc0"),
        (SGLANG, "| Name | Version |\n|---|---|\n| **SGLang** | `0.5.9` |", "0.5.9"),
        (LLAMA, "### Name and Version\n\nversion: 5121 (1a2b3c4d)\nbuilt with cc 13.3.0", "5121"),
        (LLAMA, "It works in b5100, but b5121 stops.", "5121"),
        (LLAMA, "### Name and Version\n\n5121", "5121"),
        ("NVIDIA/nccl", "box:1:1 [0] NCCL INFO NCCL version 2.26.2+cuda12.4", "2.26.2"),
        ("vllm-project/vllm-ascend", vllm_dump() + "vLLM Ascend Version: 0.9.2rc1", "0.9.2rc1"),
        ("rust-lang/rust", "$ rustc -V\nrustc 1.4.0-nightly (1a2b3c4d5 2015-08-02)", "1.4.0-nightly"),
        ("acme/shop", "### Version\n\n3.2\n\n### What happened?\n\nIt stops.", "3.2"),
        ("acme/shop", "### Version\n\nimage: acme/database:v9.1.0", None),
        ("acme/shop", "I run Shop 3.2.1 on Python 3.12.1.", "3.2.1"),
        ("acme/models", "vllm serve m --port 1\n\nThis is with vllm 0.9.0.", "0.9.0"),
    ],
)
def test_reads_the_version(repo, body, version):
    assert environment(body, repo).version == version


@pytest.mark.parametrize(
    ("words", "dumped", "stated"),
    [
        ("I run vLLM 0.10.0.", "0.9.2", "0.10.0"),
        ("I run vLLM 0.9.2.", "0.9.2.post1", None),
        ("It worked in vLLM 0.8.0.", "0.9.2", None),
        ("The last one that worked for me:\nvLLM 0.8.0", "0.9.2", None),
        ("I upgraded from vLLM 0.8.0.", "0.9.2", None),
        ("I tried vLLM 0.8.0 and 0.9.2.", "0.9.2", None),
        ("I run vLLM 0.9.2.", "0.9.3.dev4+g1a2b3c4", None),
        ("I run vLLM 0.9.2.", "0.1.dev4+g1a2b3c4", None),
    ],
)
def test_notes_a_version_that_the_dump_contradicts(words, dumped, stated):
    found = environment(f"{vllm_dump(dumped)}\n{words}")
    assert (found.version, found.stated_version) == (dumped, stated)


def test_a_later_dump_supersedes_the_bodys():
    body = vllm_dump("0.9.2") + "\nI run vLLM 0.10.0."
    found = environment(body, supplements=["Sorry, wrong machine:\n" + vllm_dump("0.10.0", "NVIDIA L4")])
    assert (found.version, found.stated_version, found.gpu) == ("0.10.0", None, "L4")


@pytest.mark.parametrize(
    ("body", "gpu", "count", "hardware"),
    [
        ("on my 8x 3090 box", "RTX 3090", 8, "nvidia"),
        ("two nodes, 2x8 h20", "H20", 16, "nvidia"),
        ("用的是8卡A800", "A800", 8, "nvidia"),
        ("GPU: L40S*4", "L40S", 4, "nvidia"),
        ("It works on an A100, but the B200 stops.", "B200", None, "nvidia"),
        ("  Device 0: AMD Radeon RX 7900 XTX, gfx1100 (0x1100)", "RX 7900 XTX", 1, "amd"),
        ("8 AMD Instinct MI300X", "MI300X", 8, "amd"),
        ("昇腾910B3上运行", "Ascend 910B3", None, "ascend"),
        ("MacBook with an M3 Max", "M3 Max", None, "apple"),
        (vllm_dump(gpu="NVIDIA Z900"), "Z900", 2, "nvidia"),
        ("RuntimeError: HIP error: invalid device function", None, None, "amd"),
        ("MiniMax-M2 and Qwen3.5-122B-A10B stop after 4096 tokens on port 3090", None, None, None),
    ],
)
def test_reads_the_accelerator(body, gpu, count, hardware):
    found = environment(body)
    assert (found.gpu, found.gpu_count, found.hardware) == (gpu, count, hardware)
