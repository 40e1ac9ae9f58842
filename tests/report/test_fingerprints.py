import pytest

from bot.report.read import read_errors, read_report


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


def cause(log):
    return read_report("It stops", log, "acme/shop").root_cause


def recursion(*functions):
    frames = "".join(f"    at {name} (/app/shop/tree.js:3:9)\n" for name in functions)
    return f"RangeError: Maximum call stack size exceeded\n{frames}"


def apple_crash(function):
    threads = "Thread 0:\n0   libsystem_kernel.dylib  0x00000001800a1f14 mach_msg2_trap + 8\n" * 8
    crashed = f"Thread 9 Crashed:\n0   Shop  0x0000000100a41f14 {function} + 52\n"
    return f"```\nException Type:  EXC_BAD_ACCESS (SIGSEGV)\n{threads}{crashed}"


JVM = "java.lang.IllegalStateException: cart is closed\n\tat org.shop.{}(Cart.java:9)"
DOTNET = "System.NullReferenceException: Object reference not set to an instance\n  at Shop.Cart.{}()"
EVENT = "Faulting module name: {}, version: 1.0\nException code: 0xc0000005"
ASAN = "```\n==1==ERROR: AddressSanitizer: SEGV on unknown address 0x{}\n    #0 0x4f in {} /src/a.c:3:1"


@pytest.mark.parametrize(
    ("shape", "one", "other"),
    [
        ("OSError: no table {} here", "'carts'", '"carts"'),
        ("OSError: no table {} here", "‘carts’", "`carts'"),
        ("{}", 'Error: no table "carts" here', 'It says "Error: no table "carts" here" and stops.'),
        ("{}", "Error: the cart is locked", '"Error: the cart is locked"'),
        ("{}", "Error: the cart is locked", "I get 'Error: the cart is locked' each time."),
        ("{}", "Error: the cart is locked", "“Error: the cart is locked”"),
        ("OSError: request {} was dropped", "req_9fKz2LmQ81xWb", "req_Hh3TzzP0aQ7vN"),
        ("OSError: request {} was dropped", "xkqpwz7vbnm2rtyd", "a1b2c3k4j5h6g7f8"),
        ("OSError: request {} was dropped", "01HV5K3ZQW8XJ2M9T4RB7NPCDE", "01JA9Y0FGT6S1KXWVB3QZ8HM2R"),
        ("OSError: pod {} is gone", "web-7d9c6b5f4d-xk2lp", "web-66bfd8c79-qwrtz"),
        ("OSError: no room in {}", "tmpab_x9kqz", "tmpzzqwerty"),
        ("OSError: {} is no member", "ann@example.org", "bo.li@example.com"),
        (JVM, "Cart$1.run", "Cart$4.run"),
        (JVM, "Cart.pay$lambda$3", "Cart.pay$lambda-7"),
        (JVM, "Cart$$EnhancerBySpringCGLIB$$1a2b3c.pay", "Cart$$EnhancerBySpringCGLIB$$ff00e1.pay"),
        (
            DOTNET.replace("()", ""),
            "Pay () [0x0001c] in /src/Cart.cs:4",
            "Pay () [0x00000] in <filename unknown>:0",
        ),
        (DOTNET, "<Pay>d__12.MoveNext", "<Pay>d__31.MoveNext"),
        (DOTNET, "<>c__DisplayClass4_0.<Pay>b__0", "<>c__DisplayClass9_1.<Pay>b__2"),
        ("panic: empty\ngoroutine 1 [running]:\nexample.com/shop/cart.Pay.{}()", "func1", "func3.2"),
        (
            "TypeError: Bad argument\n    at pay (https://a.example/{}:1:9)",
            "main.3f2a1b9c.js",
            "main.77e0d1aa.js",
        ),
        ("{}", recursion("name", *["walk", "visit"] * 3), recursion(*["visit", "walk"] * 5)),
        (ASAN.format("{}", "pay"), "0010", "7f28"),
    ],
)
def test_one_bug_in_other_words_keeps_its_fingerprint(shape, one, other):
    assert cause(shape.format(one)).fingerprint == cause(shape.format(other)).fingerprint


@pytest.mark.parametrize(
    ("shape", "one", "other"),
    [
        ("HTTPError: {} Client Error for url: https://a.example/b", "401", "404"),
        ("OSError: the server answered HTTP {}", "403", "429"),
        ("OSError: unexpected status: {}", "403", "429"),
        ("ApiError: Response status code does not indicate success: {}", "403", "429"),
        ("RuntimeError: the helper ended with exit code {}", "137", "2"),
        ("System.Runtime.InteropServices.COMException: refused ({})", "0x80070005", "0x80004002"),
        ("a.c:3:1: error: unknown type name '{}'", "size_t", "bool"),
        ("a.cs(3,1): error CS0103: The name `{}' does not exist", "cart", "price"),
        ("a.ts(3,1): error {}: Type is wrong here", "TS2322", "TS2345"),
        ("error[E0277]: `{}` cannot be sent between threads", "Rc<Cart>", "Rc<Price>"),
        ("ValueError: no loader for {}", "Qwen2ForCausalLM", "Phi3ForCausalLM"),
        ("Error: opening the {}\n\nCaused by:\n    Permission denied (os error 13)", "spool", "socket"),
        (DOTNET, "<Pay>d__12.MoveNext", "<Refund>d__12.MoveNext"),
        (EVENT, "thumbs.dll", "hotkeys.dll"),
        (ASAN.format("00", "{}"), "pay", "refund"),
        ("{}", apple_crash("-[Cart pay:]"), apple_crash("-[Cart refund:]")),
        ("{}", recursion(*["walk", "visit"] * 3), recursion(*["walk", "merge"] * 3)),
    ],
)
def test_two_bugs_in_like_words_do_not_share_one(shape, one, other):
    assert cause(shape.format(one)).fingerprint != cause(shape.format(other)).fingerprint


@pytest.mark.parametrize(
    "line",
    [
        "TypeError: expected Vec<T>, got <module>",
        "TypeError: <div> cannot be a child of <p>",
        "TypeError: expected List<a> here",
    ],
)
def test_angle_brackets_are_kept(line):
    for body in (f"```\n{line}\n```", f"It says `{line}` at once.", line):
        assert cause(body).text == line


@pytest.mark.parametrize(
    "log",
    [
        "KeyError: 3",
        "Error: -1",
        "RuntimeError: 0x1f",
        "AssertionError",
        "AssertionError: 4 != 8",
        "AssertionError: assert False",
        'File "/a/shop/b.py", line 1, in f\n  assert x is not None\nAssertionError',
        "assertion failed: false",
        "[2026-01-02 03:04:05] Received sigquit from a child process. It usually means the child failed.",
        "[2026-01-02 03:04:05] SIGQUIT received. signum=None, frame=None. It usually means one child failed.",
        "SIGQUIT: quit",
        'File "/a/shop/check_env.py", line 1, in f\n  go()\nOSError: the topology tool is not installed',
        "ImportError: shop.check_env needs a newer release",
    ],
)
@pytest.mark.parametrize("in_title", [False, True])
def test_what_many_reports_share_is_never_telling(log, in_title):
    report = read_report(log.rpartition("\n")[2] if in_title else "It stops", log, "acme/shop")
    assert all(error.generic for error in report.errors)


def test_on_a_compilers_own_tracker_the_names_are_the_reporters():
    logs = [f"a.rs:3:1: error: `{name}` does not live long enough" for name in ("cart", "price")]
    assert len({read_errors(log, "rust-lang/rust")[0].fingerprint for log in logs}) == 1
