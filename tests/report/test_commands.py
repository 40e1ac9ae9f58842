import pytest

from bot.report.read import read_report

FLAGS = {"--tensor-parallel-size": "2", "--trust-remote-code": True}

SPELLINGS = {
    "one line": "vllm serve acme/Tern-7B -tp 2 --trust-remote-code",
    "equals and underscores": "vllm serve --model=acme/Tern-7B --tensor_parallel_size=2 --trust-remote-code",
    "continued": "```bash\nvllm serve acme/Tern-7B \\\n  -tp 2 \\\n  --trust-remote-code\n```",
    "backslashes lost": "vllm serve acme/Tern-7B\n-tp 2\n--trust-remote-code\nIt then stops.",
    "redirected": "vllm serve acme/Tern-7B -tp 2 --trust-remote-code 2>&1 | tee -a out.log",
    "in a sentence": "I start it with `vllm serve acme/Tern-7B -tp 2 --trust-remote-code` and not --eager.",
    "docker": "docker run --rm \\\n vllm/vllm-openai:latest \\\n acme/Tern-7B -tp 2 --trust-remote-code",
    "docker and a program": (
        "docker run --ipc host vllm/vllm-openai:latest \\\n vllm serve acme/Tern-7B -tp 2 --trust-remote-code"
    ),
    "compose": (
        "```yaml\nimage: vllm/vllm-openai:latest\nports:\n  - 80:80\ncommand: >\n  --model acme/Tern-7B\n"
        "  -tp 2\n  --trust-remote-code\n```"
    ),
    "manifest": (
        '```yaml\ncommand: ["vllm", "serve"]\nargs:\n  - --model\n  - acme/Tern-7B\n  - -tp\n  - "2"\n'
        "  - --trust-remote-code\n```"
    ),
    "shell variables": 'weights="acme/Tern-7B"\nN=2\nvllm serve "${weights}" -tp $N --trust-remote-code',
    "module": "python3 -m sglang.launch_server --model-path acme/Tern-7B --tp 2 --trust-remote-code",
    "script": (
        '```python\nfrom vllm import LLM\nllm = LLM(\n    "acme/Tern-7B",\n    tensor_parallel_size=2,\n'
        "    trust_remote_code=True,\n    enforce_eager=False,\n)\nllm.generate(x, use_tqdm=True)\n```"
    ),
    "logged changes": (
        "INFO 01-02 03:04:05 [utils.py:9] non-default args: "
        "{'model': 'acme/Tern-7B', 'tensor_parallel_size': 2, 'trust_remote_code': True}"
    ),
}


def read(body):
    return read_report("It stops", body)


@pytest.mark.parametrize("body", SPELLINGS.values(), ids=SPELLINGS)
def test_reads_a_launch(body):
    report = read(body)
    assert (report.command.model, report.command.flags) == ("acme/Tern-7B", FLAGS)
    assert report.models[0] == "Tern-7B"


def test_reads_variables_and_quoted_values():
    command = read("export A_MODE=1\nB_MODE='x y' vllm serve m1 --limits '{\"image\": 2}' --seed -1").command
    assert command.variables == {"A_MODE": "1", "B_MODE": "x y"}
    assert command.flags == {"--limits": '{"image": 2}', "--seed": "-1"}


def test_aliases_belong_to_their_program():
    command = read("./llama-server -m tern.gguf -ngl 99 -c 4096").command
    assert (command.program, command.model) == ("llama.cpp", "tern.gguf")
    assert command.flags == {"--n-gpu-layers": "99", "--ctx-size": "4096"}


def test_a_full_list_of_settings_gives_only_the_changed_ones():
    log = "[2025-01-02 03:04:05] server_args=ServerArgs(model_path='m1', port=1, tp_size=4, dp_size=1)"
    assert read(log).command.flags == {"--tensor-parallel-size": "4"}


def test_a_mention_is_no_command():
    assert read("Does vllm serve support this?").command is None


GOOD, BAD = "vllm serve m1 --port 1", "vllm serve m1 --port 2 --kv-cache-dtype fp8"


@pytest.mark.parametrize(
    "body",
    [
        f"This works:\n```\n{GOOD}\n```\nThis does not work:\n```\n{BAD}\n```",
        f"{BAD}\n\nThe answer is garbled.\n\nWithout the flag:\n\n{GOOD}\n\nThe answer is fine.",
        f"```\n# ok\n{GOOD}\n# crashes\n{BAD}\n```",
        f"{BAD}\nValueError: no room\n\nThe error goes away with\n{GOOD}",
        f"正常：\n{GOOD}\n\n报错：\n{BAD}",
    ],
)
def test_the_difference_from_a_working_command_is_suspect(body):
    report = read(body)
    assert (report.suspects, report.command.flags["--port"]) == (("--kv-cache-dtype",), "2")


@pytest.mark.parametrize(
    "body",
    [
        f"This fails:\n{GOOD}\n\nThis fails too:\n{BAD}",
        f"This fails:\n{BAD}\n\nNow run:\n{GOOD}\n\nThe server should start normally.",
        f"This works:\n{GOOD}\n\nThis fails:\n{BAD.replace('m1', 'm2')}",
        f"This node starts fine:\n{GOOD} --node-rank 0\n\nThis one fails:\n{BAD} --node-rank 1",
    ],
)
def test_nothing_is_suspect_without_a_comparison(body):
    assert read(body).suspects == ()
