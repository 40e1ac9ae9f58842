"""The project's one fake GitHub: an HTTP server on loopback, in a thread of its own.

    with FakeGitHub() as github:  # in a test, the `github` fixture
        repo = github.add_repo("acme/engine", labels=["bug"])
        issue = repo.open_issue("Crash on start", "Traceback ...")
        process = subprocess.Popen(["dejabug", "serve"], env=os.environ | github.environment())
        github.webhooks.url = "http://127.0.0.1:8080/webhook"
        github.faults.fail("POST", "/comments$", after=True)
        github.webhooks.deliver("issues", "opened", issue)
        wait_for(lambda: issue.bot_comments)

What people do is in model.py, what goes wrong in faults.py, and deliveries are in webhooks.py. Changing the
model sends no webhook, so a test decides which arrive, when, and how often.
"""

from tests.fake_github.server import FakeGitHub, wait_for

__all__ = ["FakeGitHub", "wait_for"]
