import base64
import json
import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.read import read_report
from bot.report.secrets import masked_sorts, redact


def noise(length, alphabet=string.ascii_letters + string.digits):
    """Made at run time, so that no scanner takes this file for a leak."""
    return "".join(random.Random(length).choices(alphabet, k=length))


JWT = f"eyJ{noise(33)}.eyJ{noise(90)}.{noise(43)}"
PASSWORD = f"{noise(5)}$&#{noise(6)}"
KEY_LINES = [noise(length) for length in (64, 65, 66, 11)]


def key_block(sort="RSA PRIVATE KEY", *headers):
    return [f"-----BEGIN {sort}-----", *headers, *KEY_LINES, f"-----END {sort}-----"]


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
        ("postgres://app:{}@db.test:5432/shop", PASSWORD, "password in a URL"),
        ("redis://:{}@localhost", f"{noise(5)}@/{noise(6)}", "password in a URL"),
        ("https://me@corp.test:{}@proxy.test", f"${noise(11)}!", "password in a URL"),
        ("git clone https://{}@git.test/a/b", noise(40, "0123456789abcdef"), "password in a URL"),
        ("password={}", PASSWORD, "password"),
        ("host=db password={} sslmode=require", "Autumn-2031!", "password"),
        ("Server=db;Uid=sa;Pwd={};Encrypt=true", noise(12), "password"),
        ('{{\\"dbPassword\\": \\"{}\\"}}', PASSWORD, "password"),
        ("  POSTGRES_PASSWORD: {}", noise(10), "password"),
        ("mysql --password {} shop", PASSWORD, "password"),
        ("<password>{}</password>", PASSWORD, "password"),
        ('<add key="ClearTextPassword" value="{}" />', PASSWORD, "password"),
        ("curl -s -u deploy:{} https://a.test", PASSWORD, "password"),
        ("mysql -h db -u root -p{} shop", PASSWORD, "password"),
        ("mysqldump -p'{}' shop", PASSWORD, "password"),
        ("mysql -uroot -p$PASS failed, but -p{} works", PASSWORD, "password"),
        ("mongodump -p $PASS, and then with -p {}", PASSWORD, "password"),
        ("sqlcmd -P $PASS -S db -P {}", PASSWORD, "password"),
        ("redis-cli -a $PASS -h cache -a {}", PASSWORD, "password"),
        ("redis-cli -h cache -a {} ping", PASSWORD, "password"),
        ("docker login -u me \\\n  -p {} registry.test", PASSWORD, "password"),
        ("Command '['docker', 'login', '-u', 'me', '-p', '{}']' failed", PASSWORD, "password"),
        ('["/usr/bin/mysql", "shop", "-uroot", "-p{}"]', PASSWORD, "password"),
        ("['redis-cli', '-a', '{}']", PASSWORD, "password"),
        ("dial [root:{}@tcp(db:3306)/shop]", PASSWORD, "password in a URL"),
        ("sshpass -p {} ssh me@a.test", PASSWORD, "password"),
        ("dsn=root:{}@tcp(db:3306)/shop", PASSWORD, "password in a URL"),
        ("open root:{}@unix(/run/db.sock)/", f"{noise(5)}:@{noise(6)}", "password in a URL"),
        ("get(url, auth=('admin', '{}'))", PASSWORD, "password"),
        ("client({{auth: ['admin', '{}']}})", PASSWORD, "password"),
        ('HTTPBasicAuth("admin", "{}")', PASSWORD, "password"),
        ("Incorrect API key provided: {}.", noise(32, "0123456789abcdef"), "API key"),
        ("machine a.test login me password {}", PASSWORD, "password"),
        ("SECRET_KEY = '{}'", f"{noise(9)}(!{noise(30)}", "password"),
        ("GET https://a.test/v1?page=2&token={}&b=1", noise(32), "access token"),
        ("https://a.test/maps?key=AIza{}", noise(35), "Google API key"),
        ("username: gateway, password: {}", "Harbour2031", "password"),
        ("user=test@example.com password={}", PASSWORD, "password"),
        ("AWS_SESSION_TOKEN={}", f"{noise(200)}/+{noise(500)}==", "access token"),
        ("//registry.test/:_authToken={}", "7d0c91be-53aa-4f0e-9b17-e28f6a40c5d3", "access token"),
        ("os.environ['CI_TOKEN'] = '{}'", noise(20), "access token"),
        ("- name: CI_TOKEN\n  value: {}", noise(20), "access token"),
        ("X-Api-Key: {}", noise(32, "0123456789abcdef"), "API key"),
        ("Authorization: token {}", noise(40), "access token"),
        (
            "Authorization: Basic {}",
            base64.b64encode(f"me:{PASSWORD}".encode()).decode(),
            "password in a header",
        ),
        ("Cookie: theme=dark; sid={}", noise(32), "session cookie"),
        ("it rejects {}.", JWT, "JSON Web Token"),
        ("ghs_{}", f"48151_{JWT}", "GitHub token"),
        ("密钥是glrt-{}吗", noise(20), "GitLab token"),
        ("https://hooks.slack.com/services/T0AB1CD2E/B9ZY8XW7V/{}", noise(24), "webhook address"),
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
        "max_tokens=512, eos_token='<|im_end|>', token=151643, tokenizer=org/Model-7B-Instruct-v0.2",
        f"commit={noise(40, '0123456789abcdef')} cache_key={noise(32)} next_page_token={noise(32)}",
        f"https://docs.google.com/spreadsheet/ccc?key={noise(44)}",
        "System.Core, Version=4.0.0.0, PublicKeyToken=b77a5c561934e089",
        "connect(password=password, token=self.config.accessTokenProvider)",
        "password = getpass.getpass()",
        "password=os.environ['DB_PASSWORD']",
        "def login(user: str, password: Optional[str]) -> None:",
        "DB_PASSWORD=${DB_PASSWORD} PWD=/home/me/work2 --password <password> password=********",
        "https://me:$CI_JOB_TOKEN@git.test http://localhost:8000/users?mail=me@a.test",
        "mysql -u root -p shop_2031 -P3306 && mkdir -pv build/x86_64",
        "docker run --name mysql -p3306:3306 mysql:8; docker run --name mongo -p 27017:27017 mongo:8",
        "g++ -I/usr/include/mysql -O2 -pipe a.cc; find /var/lib/mysql -print",
        "mysql failed to link until I added -pthread",
        "docker login -u me -p $REGISTRY_PASSWORD && docker run -p 8080:8080 app",
        "redis-cli -p 6379 -a <password>; auth=(user, password); user:password@tcp(db:3306)",
        "docker://registry:v1.22-rc3@sha256:0af3",
        "ValueError: bad password: shorter than eight characters",
        "Authorization: Basic authentication is not supported",
        "-----BEGIN PRIVATE" + " KEY-----\n...\n-----END PRIVATE KEY-----",
        f"task-{noise(32, string.hexdigits)}",
    ],
)
def test_a_placeholder_is_no_leak(text):
    assert redact(text) == text
    assert read_report("Refused", text).secrets == ()


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(key_block("PGP PRIVATE KEY BLOCK", "Version: GnuPG v2", "")),
        "\n".join(key_block("RSA PRIVATE KEY", "Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC,0A1B", "")),
        json.dumps(json.dumps({"private_key": "\r\n".join(key_block())})),
        json.dumps(key_block("OPENSSH PRIVATE KEY"), indent=2),
        "\n".join(f"12:00:01 web | {line}" for line in key_block()),
        " ".join(key_block()),
        json.dumps("\r\n".join(key_block()[:-2])),
        repr(key_block()[:-2]),
    ],
    ids=["PGP", "encrypted", "quoted twice", "list", "logged", "one line", "cut short", "list cut short"],
)
def test_a_key_block_is_masked_in_any_quoting(text):
    masked = redact(f"{text}\nValueError: could not load the key")
    assert masked_sorts(masked) == ("private key",)
    assert not any(line[-8:] in masked for line in KEY_LINES)
    assert masked.endswith("\nValueError: could not load the key")


@pytest.mark.parametrize(
    ("form", "value"),
    [
        ("password={}", "hunter2"),
        ("  password: {}", "swordfish"),
        ('passphrase="{}"', "green horses eat hay"),
        ("Username: gateway\nPassword: {}", "gateway111"),
        ("login({{email: 'ann@example.com', password: '{}'}})", "Harbour2031"),
        ("https://a.test/maps?key={}", noise(30)),
        ("https://a.test/share.aspx?guestaccesstoken={}&rev=1", noise(40)),
        ("https://a.test/clip.mp4?auth={}", f"1767000000-{noise(32)}"),
        ("amqp://guest:{}@queue", "guest1"),
        ("![shot](https://images.test/1.png?jwt={})", JWT),
    ],
)
def test_what_may_be_a_secret_is_masked_without_a_warning(form, value):
    masked = redact(form.format(value))
    assert (masked, masked_sorts(masked)) == (form.format("[redacted-value]"), ())


def test_only_the_value_is_masked():
    masked = redact(f"Error: login failed (user=me, password={PASSWORD}), retry at /a?token={noise(20)}&n=2.")
    assert masked == (
        "Error: login failed (user=me, password=[redacted-password]), "
        "retry at /a?token=[redacted-access-token]&n=2."
    )


PIECES = ["password", "token", "Bearer ", "https://a:", "@b", "=", ": ", '"', " ", "&", "\n", "hf_", "AKIA"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, JWT, PASSWORD, noise(34), *key_block()]), max_size=12))
def test_masking_twice_changes_nothing_more(pieces):
    masked = redact("".join(pieces))
    assert redact(masked) == masked


def test_an_encrypted_web_token_is_masked_past_its_empty_part():
    token = f"eyJ{noise(33)}..{noise(16)}.{noise(200)}.{noise(22)}"
    assert redact(f'{{"token":"{token}"}}') == '{"token":"[redacted-json-web-token]"}'


def test_the_password_of_sqlcmd_is_masked():
    assert redact("sqlcmd -S db -U sa -P Kiln9Glaze -d shop").endswith("-P [redacted-password] -d shop")
