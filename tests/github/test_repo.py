import pytest

from bot.files import InputError
from bot.github import errors
from bot.github.repo import RemoteRepo, installed_repos
from bot.triage.config import CONFIG_PATH
from tests.fake_github import FakeGitHub


async def test_a_renamed_repository_is_found(client, repo):
    repo.rename("acme/motor")
    assert (await RemoteRepo.find(client, "acme/engine")).facts.name == "acme/motor"


async def test_a_repository_that_took_over_the_name_is_not_mistaken_for_it(github, client, repo):
    repo.rename("acme/motor")
    github.add_repo("acme/engine")
    assert (await RemoteRepo.find(client, "acme/engine", repo.id)).facts.name == "acme/motor"
    repo.deleted = True
    with pytest.raises(errors.NotFound):
        await RemoteRepo.find(client, "acme/engine", repo.id)


async def test_an_installation_lists_only_its_own_repositories(github, client):
    github.page_size = 1
    github.add_repo("acme/secret", private=True)
    github.add_repo("rival/engine")
    listed = [(facts.name, facts.private) for facts in await installed_repos(client)]
    assert listed == [("acme/engine", False), ("acme/secret", True)]


async def test_a_write_follows_a_rename_as_a_write(remote, repo):
    issue = repo.open_issue("Crash")
    repo.rename("acme/motor")
    await remote.request("POST", "/issues/1/comments", {"body": "Hello"})
    assert [comment.body for comment in issue.comments] == ["Hello"]


async def test_a_write_does_not_follow_an_issue_to_another_repository(github, remote, repo):
    moved = repo.open_issue("Crash").transfer(github.add_repo("acme/other"))
    with pytest.raises(errors.Moved):
        await remote.request("POST", "/issues/1/comments", {"body": "Hello"})
    assert moved.comments == []


async def test_a_token_follows_no_redirect_to_another_server(github, client):
    with FakeGitHub() as other:
        github.faults.fail("GET", "/repos/", 301, headers={"location": f"{other.url}/repos/acme/engine"})
        with pytest.raises(errors.GitHubError, match="not GITHUB_API_URL"):
            await RemoteRepo.find(client, "acme/engine")
        assert other.calls == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_the_config_is_read_however_it_was_saved(remote, repo, encoding):
    assert await remote.config_text() is None
    repo.files[CONFIG_PATH] = "# 配置\r\ntalk: quiet\r\n".encode(encoding)
    assert await remote.config_text() == "# 配置\ntalk: quiet\n"


async def test_a_config_that_cannot_be_read_does_not_pass_for_none(remote, repo):
    repo.files[CONFIG_PATH] = "#" * 2_000_000
    with pytest.raises(InputError, match="larger than"):
        await remote.config_text()
    repo.private = True
    del repo.installation.permissions["contents"]
    with pytest.raises(errors.Forbidden):
        await remote.config_text()


async def test_triage_permission_or_more_can_triage(remote, repo):
    repo.roles = {role: role for role in ("read", "triage", "write", "maintain", "admin")}
    allowed = [login for login in (*repo.roles, "stranger") if await remote.can_triage(login)]
    assert allowed == ["triage", "write", "maintain", "admin"]
