import random
import string

import pytest

from bot.report.read import read_report
from bot.report.secrets import redact


def noise(length, alphabet=string.ascii_letters + string.digits):
    """Made at run time, so that no scanner takes this file for a leak."""
    return "".join(random.Random(length).choices(alphabet, k=length))


@pytest.mark.parametrize(
    ("form", "value", "sort"),
    [
        ("-e HF_TOKEN=hf_{}", noise(34), "Hugging Face token"),
        ("\x1b[32mhf_{}\x1b[0m", noise(34), "Hugging Face token"),
        ("ghp_{}", noise(36), "GitHub token"),
        ("OpenAI(api_key='sk-proj-{}')", noise(60), "API key"),
        ("vllm serve m1 --api-key {} --port 1", noise(24), "API key"),
        ("'api_key': ['{}']", noise(24), "API key"),
        ("AWS_SECRET_ACCESS_KEY={}", noise(40), "API key"),
        ("AKIA{}", noise(16, string.ascii_uppercase), "AWS access key"),
        ('-H "Authorization: Bearer {}"', noise(40), "bearer token"),
        ("https://me:{}@mirror.test/simple", noise(12), "password in a URL"),
        ("-----BEGIN RSA PRIVATE" + " KEY-----\n{}\n-----END RSA PRIVATE KEY-----", noise(64), "private key"),
    ],
)
def test_a_secret_is_named_and_never_kept(form, value, sort):
    body = f"{form.format(value)}\nValueError: refused {form.format(value)}"
    report = read_report("Refused", body)
    assert report.secrets == (sort,)
    assert value not in repr(report) + redact(body)
    assert read_report("Refused", redact(body)) == report


def test_a_secret_in_the_title_or_a_later_comment_counts():
    token = f"hf_{noise(34)}"
    for report in (read_report(token, ""), read_report("Refused", "", supplements=[token])):
        assert report.secrets == ("Hugging Face token",)
        assert token not in repr(report)


@pytest.mark.parametrize(
    "text",
    [
        "--api-key xxxxxxxxxxxxxxxxxxxxxxxx",
        "HF_TOKEN=hf_" + "x" * 34,
        "api_key='EMPTY'",
        "--api-key token-abc123",
        "Authorization: Bearer YOUR_API_KEY_GOES_RIGHT_HERE",
        "Authorization: Bearer $OPENAI_API_KEY",
        "api_key=settings.inference_credentials_v2",
        "api_key=inference_gateway_credentials",
        "sk-1234567890abcdef1234567890abcdef",
        "postgres://me:password@db/shop",
        f"task-{noise(32, string.hexdigits)}",
    ],
)
def test_a_placeholder_is_no_leak(text):
    assert redact(text) == text
    assert read_report("Refused", text).secrets == ()
