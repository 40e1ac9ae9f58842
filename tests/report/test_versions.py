import pytest

from bot.report.read import read_report


@pytest.mark.parametrize(
    ("body", "version"),
    [
        ("- **Node version**: 20.1.0\n- **App version**: 2.4", "2.4"),
        ("PHP Version: 8.3.4\nVersion: 1.8.2", "1.8.2"),
        ("| Item | Value |\n|---|---|\n| Chrome version | 120.0.1 |\n| Extension version | 3.1.0 |", "3.1.0"),
        ("### Node version\n\nv20.1.0\n\n### Library version\n\n5.2.0", "5.2.0"),
        ("### What version of Trail Map are you using?\n\n5.2.0-beta.1", "5.2.0-beta.1"),
        ("### Version\n\n5.2.0 (Docker)\n\n### Python version\n\n3.12.1", "5.2.0"),
        ("**Version**\n5.2.0\n\n**OS**\nmacOS 14.5", "5.2.0"),
        ("Version of the plugin: v5.2.0", "5.2.0"),
        ("trailmap version: 5.2.0\nreact version: 19.0.0", "5.2.0"),
        ('```json\n"react": "^19.0.0",\n"trail-map": "^5.2.0"\n```', "5.2.0"),
        ("```\n├── react@19.0.0\n└── trail-map@5.2.0\n```", "5.2.0"),
        ("npm ERR! While resolving: site@0.1.0\nnpm ERR! peer vue@2.7.0 from trail-map@5.2.0", "5.2.0"),
        ("After upgrading from 5.1.0 to 5.2.0 it stops.", "5.2.0"),
        ("After upgrading from v5.1.0 to v5.2.0 it stops.", "5.2.0"),
        ("Since the update to 5.2 nothing loads.", "5.2"),
        ("We upgraded Trail Map from 5.1.0 to 5.2.0 and it stops.", "5.2.0"),
        ("I upgraded our instance to 5.2.0 yesterday.", "5.2.0"),
        ("I'm on 5.2.0 with Node 20.1.0.", "5.2.0"),
        ("5.1.0 was fine, but it is broken in 5.2.0.", "5.2.0"),
        ("I updated Node to v20.1.0 and it stops.", None),
        ("I upgraded Postgres from 15.1.0 to 16.2.0.", None),
        ("I use version 1.26.4 of numpy.", None),
        ("### Node version\n\nv20.1.0\n\n### Details\n\nIt stops.", None),
        ("Python version: 3.12.1\nOS version: 14.5", None),
        ("```\nName: numpy\nVersion: 1.26.4\n```", None),
        ("Docker:\n Version: 27.0.1", None),
        ("=== Acme.Maps ===\n\nVersion: 27.0.1", None),
        ("My setup:\nVersion: 5.2.0", "5.2.0"),
        ("Docker version: 27.0.1", None),
        ("It needs left-pad v0.3.1 and @acme/trail-map-icons@0.9.0.", None),
    ],
)
def test_the_version_is_the_projects_own(body, version):
    assert read_report("It stops", body, "acme/trail-map").environment.version == version


@pytest.mark.parametrize("repo", ["acme/node-trails", "acme/Trails.jl", "acme/trails-cli"])
def test_a_package_may_have_a_shorter_name_than_its_repository(repo):
    assert read_report("It stops", "With trails 2.1 it stops.", repo).environment.version == "2.1"
