from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.report.read import adds_evidence, read_errors, read_report
from bot.report.secrets import redact
from bot.report.text.markdown import own_words

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

PIECES = [
    *"\n\n\n \t\r`'\"\\#>|[](){}:=-*.0中İß\x00\x1b\ud800",
    *(
        "```",
        "<!--",
        "-->",
        "<details>",
        "### Environment\n",
        "### Version\n",
        "[rank0]: ",
        "INFO ",
        "ValueError: ",
    ),
    *(
        "AssertionError",
        "error: ",
        "Last error:\n",
        "Caused by: ",
        "Caused by:\n",
        "* What went wrong:\n",
        " ---> ",
        'level=error msg="',
        "[ERROR] ",
        "** (",
        "Process completed with exit code 1",
        'File "a.py", line 1, in f',
        "Traceback (most recent call last):",
    ),
    *(
        "thread 'a' panicked at '",
        "frame #1: ",
        "vllm serve ",
        " --model ",
        "LLM(",
        "vllm ",
        "v0.1.2",
        "8x",
        "H100",
    ),
    *(
        "GPU 0: ",
        "PyTorch version: ",
        "vLLM Version: 1",
        "works",
        "#12",
        "api_key=",
        "Bearer ",
        "hf_",
        "q7Zk2PwB9rT4mXc8LdV",
    ),
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40).map("".join)
repos = st.sampled_from([None, "", "vllm-project/vllm", "ggml-org/llama.cpp", "rust-lang/rust", "acme/c++(x"])


@settings(seeded, max_examples=400)
@given(texts, texts, repos, st.lists(texts, max_size=2))
def test_any_text_is_read_and_reads_the_same_once_redacted(title, body, repo, comments):
    report = read_report(title, body, repo, comments)
    assert all(0 < len(error.text) <= 400 for error in report.errors)
    assert report.root_cause in report.errors or not report.errors
    assert read_report(redact(title), redact(body), repo, [*map(redact, comments)]) == report
    assert len(own_words(body)) <= len(body)
    assert adds_evidence(body) or not read_errors(body)


FRAMES = """Traceback (most recent call last):
  File "/opt/lib/python3.12/site-packages/vllm/engine/loop.py", line 3, in step
    self.cache.grow()
  File "/opt/lib/python3.12/site-packages/vllm/worker/cache.py", line 8, in grow
    assert free > 0
"""
LOGS = [
    FRAMES + "IndexError: list index out of range",
    FRAMES + "AssertionError",
    FRAMES + "kernels.OutOfTiles: need 9",
    "/src/Gather.cu:31: gather: block: [2,0,0], thread: [5,0,0] Assertion `row < rows` failed.",
    "thread 'main' panicked at src/queue.rs:8:5:\nqueue is closed",
]
PREFIXES = [
    "[rank{0}]: ",
    "[2025-01-02 03:04:0{0} DP0 TP{0}] ",
    "ERROR 01-02 03:04:05 [core.py:34{0}] ",
    "ERROR 01-02 03:04:05 engine.py:34{0}] ",
    "(VllmWorker rank={0} pid=7{0}) ",
    "\x1b[36m(RayWorkerWrapper pid=7{0}, ip=10.0.0.{0})\x1b[0m ",
    "engine-{0}  | ",
    "{0}|engine | ",
    "Jan  2 03:04:05 box engine[7{0}]: ",
    "2025-01-02T03:04:05.123456{0}Z ",
    "E0102 03:04:05.678000 7{0} loop.cc:9] ",
    "E   ",
]


def fingerprint(body):
    return read_report("It stops", body, "vllm-project/vllm").root_cause.fingerprint


def copy_of(log, prefix):
    return "".join(f"{prefix}{line}\n" for line in log.split("\n"))


@settings(seeded, max_examples=300)
@given(
    st.sampled_from(LOGS),
    st.lists(st.sampled_from(PREFIXES), max_size=3),
    st.integers(1, 4),
    st.sampled_from(["\n", "\r\n", "^M\n"]),
    st.sampled_from(["{}", "```\n{}```", "```text\n{}", "<details>\n\n{}</details>"]),
)
def test_prefixes_line_ends_and_repeats_leave_the_fingerprint_alone(log, prefixes, copies, end, wrapping):
    pasted = "".join(copy_of(log, "".join(prefixes).format(rank)) for rank in range(copies))
    assert fingerprint(wrapping.format(pasted).replace("\n", end)) == fingerprint(log)


@seeded
@given(st.sampled_from(LOGS[:3]), st.from_regex(r"[a-z]{2,8}@[a-z]{2,8}/[0-9]{1,3}[>|\]:] ", fullmatch=True))
def test_a_prefix_that_no_rule_lists_is_learned_from_the_traceback(log, prefix):
    assert fingerprint(copy_of(log, prefix)) == fingerprint(log)
