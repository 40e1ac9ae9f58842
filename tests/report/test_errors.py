import pytest

from bot.report.model import Frame
from bot.report.read import read_errors, read_report

REPO = "vllm-project/vllm"


def trace(exception, file="vllm/worker/cache.py", function="grow", source="self.blocks.resize(n)"):
    return (
        "Traceback (most recent call last):\n"
        '  File "/srv/app/start.py", line 4, in <module>\n'
        "    serve()\n"
        f'  File "/opt/env/lib/python3.12/site-packages/{file}", line 88, in {function}\n'
        f"    {source}\n"
        f"{exception}\n"
    )


def prefixed(prefix, log):
    return "".join(f"{prefix}{line}\n" for line in log.splitlines())


def cause_of(body, title="It stops", repo=REPO):
    return read_report(title, body, repo).root_cause


FULL = "ValueError: no room for 12 blocks"
DEAD = "RuntimeError: Engine core initialization failed. See root cause above."
HANDLING = "\nDuring handling of the above exception, another exception occurred:\n\n"

CAUSES = {
    "wrapper pasted first": (trace(DEAD) + trace(FULL), FULL),
    "client pasted first": (
        trace("ConnectionRefusedError: [Errno 111] Connection refused") + trace(FULL),
        FULL,
    ),
    "dead peer first": (trace("EOFError") + trace(FULL), FULL),
    "teardown first": (
        "Exception ignored in: <function Pool.__del__>\n" + trace("TypeError: gone") + trace(FULL),
        FULL,
    ),
    "handled and logged as a warning": (
        prefixed("WARNING 01-02 03:04:05 [probe.py:9] ", trace("OSError: no such plugin")) + trace(FULL),
        FULL,
    ),
    "earliest of a chain": (trace(FULL) + HANDLING + trace("RuntimeError: start-up went wrong"), FULL),
    "lookup explained by its handler": (trace("KeyError: 'zeta'") + HANDLING + trace(FULL), FULL),
    "bare timeout explained by its handler": (
        trace("TimeoutError") + HANDLING + trace("TimeoutError: RPC call to sample timed out."),
        "TimeoutError: RPC call to sample timed out.",
    ),
    "exception group": (
        "  + Exception Group Traceback (most recent call last):\n"
        '  |   File "/srv/app/start.py", line 4, in run\n'
        "  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)\n"
        "  +-+---------------- 1 ----------------\n" + prefixed("    | ", trace(FULL)),
        FULL,
    ),
    "bare assertion": (
        trace("AssertionError", source="assert heads % ranks == 0"),
        "AssertionError: assert heads % ranks == 0",
    ),
    "no last line": (trace("", source="assert heads > 0"), "AssertionError: assert heads > 0"),
    "test runner's header": ("ERROR: test_grow (tests.Cache)\n" + trace(FULL), FULL),
    "class of any name": (trace("kernels.OutOfTiles: need 9"), "kernels.OutOfTiles: need 9"),
    "message on the lines below": (
        trace("pydantic.ValidationError: 1 validation error for Limits\nwidth\n  Input should be positive"),
        "pydantic.ValidationError: 1 validation error for Limits width Input should be positive",
    ),
    "cause only inside its wrapper": (
        trace("RuntimeError: Worker failed with error 'tile 3 is empty', please check the stack trace above"),
        "tile 3 is empty",
    ),
    "joined lines": (" ".join(trace(FULL).split()), FULL),
    "traceback inside JSON": (
        '{"detail": "' + trace(FULL).replace('"', '\\"').replace("\n", "\\n") + '"}',
        FULL,
    ),
    "fence stuck to the end": ("```\n" + trace(FULL).rstrip() + "```\nAny ideas?", FULL),
    "fence never closed": ("```python\n" + trace(FULL), FULL),
    "bold": (f"It printed\n\n**{FULL}**", FULL),
    "quote": (prefixed("> ", trace(FULL)), FULL),
    "details": (f"<details><summary>Log</summary><pre>{FULL}</pre></details>", FULL),
    "sentence": (f"After an hour I get `{FULL}` and it exits.", FULL),
    "Chinese sentence": (f"启动之后报错{FULL}", FULL),
    "colours": (f"\x1b[1;36m(Worker pid=7)\x1b[0;0m #033[31m{FULL}#033[0m", FULL),
    "progress bar": (f"Loading:  40%|████      | 2/5 [00:01<00:02,  1.10it/s][rank1]: {FULL}", FULL),
    "kernel assertion printed late": (
        trace("RuntimeError: CUDA error: device-side assert triggered")
        + "/src/Gather.cu:31: gather: block: [2,0,0], thread: [5,0,0] Assertion `row < rows` failed.",
        "Assertion `row < rows` failed.",
    ),
    "NCCL warning": (
        trace("torch.distributed.DistBackendError: NCCL error in: Group.cpp:77, unhandled system error")
        + "box:41:52 [0] misc/shm.cc:72 NCCL WARN Error while creating shared memory segment",
        "NCCL WARN Error while creating shared memory segment",
    ),
    "NCCL's last error": (
        "ncclSystemError: System call failed.\nLast error:\nsocketStart: no route to peer 3",
        "socketStart: no route to peer 3",
    ),
    "compiler after ninja": (
        trace("subprocess.CalledProcessError: Command '['ninja']' returned non-zero exit status 1.")
        + "FAILED: tile.o\n/build/tile.cu:3:10: fatal error: tile.h: No such file or directory",
        "fatal error: tile.h: No such file or directory",
    ),
    "linker": (
        "/usr/bin/ld: tile.o: undefined reference to `pad_rows'\ncollect2: error: ld returned 1 exit status",
        "undefined reference to `pad_rows'",
    ),
    "C++ exception": (
        "terminate called after throwing an instance of 'std::out_of_range'\n"
        "  what():  map::at\nAborted (core dumped)",
        "map::at",
    ),
    "segfault": (
        "Fatal Python error: Segmentation fault\n" + trace("EOFError"),
        "Fatal Python error: Segmentation fault",
    ),
    "argument parser": (
        "vllm serve: error: argument --dtype: invalid choice",
        "error: argument --dtype: invalid choice",
    ),
    "ROCm": (
        "Memory access fault by GPU node-3 on address 0x7f00.\nAborted",
        "Memory access fault by GPU node-3 on address 0x7f00.",
    ),
    "Ascend": (
        trace("RuntimeError: The Inner error is reported as above. The process exits.")
        + "EZ9999: Inner Error!\nEZ1001: [PID: 9] 2025-01-02-03:04:05.678.901 dim 3 is out of range",
        "EZ1001: [PID: 9] 2025-01-02-03:04:05.678.901 dim 3 is out of range",
    ),
    "llama.cpp load": (
        "llama_model_load: error loading model: missing tensor 'blk.0.gate'\n"
        "main: error: unable to load model",
        "llama_model_load: error loading model: missing tensor 'blk.0.gate'",
    ),
    "llama.cpp assertion": (
        "/src/ggml.c:90: GGML_ASSERT(rows > 0) failed\nAborted",
        "GGML_ASSERT(rows > 0) failed",
    ),
    "Rust panic": (
        "thread 'main' panicked at src/queue.rs:8:5:\nqueue is closed\nnote: run with `RUST_BACKTRACE=1`",
        "thread 'main' panicked at src/queue.rs:8:5: queue is closed",
    ),
    "compiler crash after a plain error": (
        "a.rs:1:1: 1:4 error: unused thing\n"
        "a.rs:2:1: 2:4 error: internal compiler error: no layout for node 4\n"
        "thread 'rustc' panicked at 'Box<Any>', src/libsyntax/diagnostic.rs:12",
        "error: internal compiler error: no layout for node 4",
    ),
    "Go panic": (
        "panic: send on closed channel\n\ngoroutine 7 [running]:\nmain.push(0xc000)",
        "panic: send on closed channel",
    ),
    "Java's innermost cause": (
        "org.shop.StartException: could not start\n\tat org.shop.App.run(App.java:9)\n"
        "Caused by: java.io.IOException: disk is full\n\tat org.shop.Log.open(Log.java:4)",
        "java.io.IOException: disk is full",
    ),
    "Node": (
        "Error: Cannot find module 'left'\n    at load (/app/src/boot.js:3:9)",
        "Error: Cannot find module 'left'",
    ),
}


@pytest.mark.parametrize(("body", "text"), CAUSES.values(), ids=CAUSES)
def test_finds_the_cause(body, text):
    cause = cause_of(body)
    assert (cause.text, cause.consequence, cause.tentative) == (text, False, False)


@pytest.mark.parametrize(
    "body",
    [
        "I get an error when the model fails to load. It cannot be right.",
        '```python\ntry:\n    go()\nexcept ValueError:\n    print("RuntimeError: unseen")\n```',
        "box:1:1 [0] NCCL INFO NET/Plugin: Failed to open libnccl-net.so: No such file or directory",
        'loc("a.py":3:1): error: operation scheduled before its operands',
        "/lib/a.py:3: UserWarning: resource_tracker: There appear to be 1 leaked semaphore objects",
        "/lib/a.py:3: UserWarning: Failed to load the extension: undefined symbol: _ZN3pad",
        "WARNING 01-02 03:04:05 [cuda.py:9] Cannot use this backend, falling back.",
        "<!-- Paste the log, such as ValueError: something -->",
        "```mermaid\nCheck --> Retry: all failed again\n```",
    ],
)
def test_sees_no_error_in(body):
    assert read_report("A title", body, REPO).errors == ()


def test_a_log_of_consequences_says_so():
    cause = cause_of(trace("EOFError") + trace(DEAD))
    assert (cause.text, cause.consequence) == (DEAD, True)


def test_a_silent_death_says_more_than_the_wrappers_after_it():
    died = "Worker proc VllmWorker-2 died unexpectedly, shutting down executor."
    cause = cause_of(f"ERROR 01-02 03:04:05 [pool.py:9] {died}\n" + trace(DEAD))
    assert (cause.text, cause.consequence) == (died, True)


def test_a_gpu_fault_is_a_consequence_only_after_something_else():
    fault = trace("RuntimeError: CUDA error: an illegal memory access was encountered")
    assert not cause_of(fault).consequence
    assert [error.consequence for error in read_errors(trace(FULL) + fault, REPO)] == [False, True]


def test_a_word_of_failure_is_tentative():
    cause = cause_of("[2025-01-02 03:04:05] could not reach the registry")
    assert (cause.text, cause.tentative) == ("could not reach the registry", True)


def test_the_title_chooses_between_runs():
    body = trace("OSError: disk is read-only") + "Then I mended that:\n" + trace(FULL)
    assert cause_of(body, title="no room for 12 blocks at start").text == FULL


def test_the_title_does_not_overrule_an_earlier_error_of_the_same_run():
    body = "```\n" + trace("OSError: disk is read-only") + trace(FULL)
    assert cause_of(body, title="no room for 12 blocks at start").text == "OSError: disk is read-only"


def test_an_error_only_in_the_title_counts():
    assert cause_of("See the screenshot.", title=f"[Bug]: {FULL}").text == FULL


def test_copies_are_counted_and_a_quote_is_not():
    body = f"I see `{FULL}`.\n\n" + "".join(prefixed(f"[rank{k}]: ", trace(FULL)) for k in range(4))
    (error,) = read_report(FULL, body, REPO).errors
    assert error.count == 4


def test_interleaved_ranks_keep_their_own_frames():
    one = prefixed("[rank0]: ", trace(FULL)).splitlines()
    other = prefixed("[rank1]: ", trace("OSError: link is down", "vllm/net/link.py", "send")).splitlines()
    errors = read_errors("\n".join(line for pair in zip(one, other, strict=True) for line in pair), REPO)
    assert [error.frames[0] for error in errors] == [
        Frame("vllm/worker/cache.py", "grow", own=True),
        Frame("vllm/net/link.py", "send", own=True),
    ]


def test_a_failing_dump_script_is_not_the_problem():
    body = (
        "### Environment\n"
        + trace("OSError: no nvcc here", "vllm/collect_env.py")
        + "### Problem\nIt is slow."
    )
    report = read_report("Slow", body, REPO)
    assert (report.errors, report.log, report.has_traceback) == ((), "", False)


@pytest.mark.parametrize(
    ("repo", "log", "frame"),
    [
        (
            "acme/shop",
            "java.lang.IllegalStateException: empty\n\tat java.util.List.get(List.java:1)\n"
            "\tat org.shop.Cart.total(Cart.java:9)",
            Frame("Cart.java", "org.shop.Cart.total", True),
        ),
        (
            "acme/shop",
            "TypeError: x is not a function\n    at total (/home/me/shop/lib/cart.js:3:9)",
            Frame("shop/lib/cart.js", "total", True),
        ),
        (
            "acme/shop",
            "panic: empty\n\ngoroutine 1 [running]:\nexample.com/shop/cart.(*Cart).Total(0x0)",
            Frame("", "example.com/shop/cart.(*Cart).Total", True),
        ),
        (
            "rust-lang/rust",
            "error: internal compiler error: no layout\n"
            "thread 'rustc' panicked at 'Box<Any>', src/a.rs:1\nstack backtrace:\n"
            "   1:     0x7f01 - sys::backtrace::write::h0123456789abcdefXy\n"
            "   2:     0x7f02 - trans::layout::of::h0123456789abcdefZz",
            Frame("", "trans::layout::of", True),
        ),
    ],
)
def test_reads_frames_of_other_languages(repo, log, frame):
    assert cause_of(log, repo=repo).frames[0] == frame


def test_the_end_of_a_very_long_log_is_read():
    noise = "".join(f"step {k}\n" for k in range(50_000))
    assert cause_of(noise + trace(FULL) + noise).text == FULL
