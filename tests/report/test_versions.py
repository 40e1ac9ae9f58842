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
        ("Went from 5.1.0 to 5.2.0 last night.", "5.2.0"),
        ("This started with 5.2.0. Rolling back to 5.1.4 helps.", "5.2.0"),
        ("Since 5.2.0 the export is empty. I run Node 20.11.1.", "5.2.0"),
        ("After the auto-update (5.1.3 -> 5.2.0) it stops.", "5.2.0"),
        ("Worked in 5.1.2, broken as of 5.2.0.", "5.2.0"),
        ("It pulled the new image (5.2.0) overnight.", "5.2.0"),
        ("I upgraded my Helm release to 5.2.0. Kubernetes is v1.29.2.", "5.2.0"),
        ("<artifactId>trail-map</artifactId>\n<version>5.2.0</version>", "5.2.0"),
        ("implementation 'org.acme:trail-map-core:5.2.0'", "5.2.0"),
        ('trail-map = { version = "5.2.0", features = ["tls"] }', "5.2.0"),
        ("npmPackages:\n  trail-map: ^5.0.0 => 5.2.0", "5.2.0"),
        ('level=INFO msg="Starting server" version=5.2.0 go=1.22.1', "5.2.0"),
        ("- Version [e.g. 22]: 5.2.0", "5.2.0"),
        ("App Version - 5.2.0\nAndroid Version - 14", "5.2.0"),
        ("- Version (`trails -V`): 5.2.0", "5.2.0"),
        ("**Which version of the library are you using?**\n5.2.0", "5.2.0"),
        ("### Version\n\n- [ ] 5.1.0\n- [x] 5.2.0", "5.2.0"),
        ("After moving from version `5.1.0` to `5.2.0` it stops.", "5.2.0"),
        ("I changed from release **0.1.0** to release **0.2.0**.", "0.2.0"),
        ("Upgrading trail-map 5.1.0 to 5.2.0 broke it.", "5.2.0"),
        ("We updated from trail-map v5.1.0 -> v5.2.0.", "5.2.0"),
        ("It stops between the steps, from version 5.1.0 to version 5.2.0 alike.", "5.2.0"),
        ("Seit dem Update auf Version 5.2.0 geht nichts mehr.", "5.2.0"),
        ("Seit Version 5.2.0 bleibt es nach dem Start stehen.", "5.2.0"),
        ("Installierte Version: 5.2.0", "5.2.0"),
        ("Version `5.1.0` worked. Version `5.2.0` does not.", "5.2.0"),
        ("I updated from 5.1 to 5.2 and since then it stops.", "5.2"),
        ("Ich habe von 5.1.0 auf 5.2.0 aktualisiert.", "5.2.0"),
        ("Mit Version 5.1.0 lief alles, mit der Version 5.2.0 nicht.", "5.2.0"),
        ("Ich nutze Version 5.2.0 unter Node Version 20.1.0.", "5.2.0"),
        ("Depuis la mise à jour vers la version 5.2.0, rien ne marche.", "5.2.0"),
        ("Después de actualizar de la versión 5.1.0 a la 5.2.0 no arranca.", "5.2.0"),
        ("O erro aparece na versão 5.2.0.", "5.2.0"),
        ("После обновления до версии 5.2.0 не запускается.", "5.2.0"),
        ("从5.1.0升级到5.2.0之后无法启动", "5.2.0"),
        ("バージョン5.2.0で起動しません", "5.2.0"),
        ("### Versión\n\n5.2.0", "5.2.0"),
        ("Seit dem Update von Node auf Version 20.1.0 geht nichts mehr.", None),
        ("I moved Postgres from version `15.1.0` to `16.2.0`.", None),
        ("Node 18.1.0 -> 20.1.0 broke it.", None),
        ("- Version [e.g. 0.1.2]", None),
        ("Our app (version 4.2.0) stops.", None),
        ("### Environment\n\nExtension: 5.2.0\nVS Code: 1.92.1", "5.2.0"),
        ("I have 5.2.0 installed.", "5.2.0"),
        ("- Package version: ^5.2.0", "5.2.0"),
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


@pytest.mark.parametrize(
    ("title", "version"),
    [
        ("Empty map with release 5.2.0", "5.2.0"),
        ("Empty map in 5.2.0", "5.2.0"),
        ("5.2.0: the map is empty", "5.2.0"),
        ("Empty map after the 5.2.0 update", "5.2.0"),
        ("Release 5.2.0 shows no map", "5.2.0"),
        ("Bump left-pad from 1.2.0 to 1.3.0", None),
        ("Empty map with Android SDK 34.0.0", None),
        ("Empty map on Node 20.1.0", None),
        ("Empty map with Ubuntu release 22.04.1", None),
        ("Empty map on 10.0.0.1", None),
        ("Empty map on 02.01.2026", None),
    ],
)
def test_the_title_may_give_the_version(title, version):
    assert read_report(title, "It stops.", "acme/trail-map").environment.version == version


@pytest.mark.parametrize("repo", ["acme/node-trails", "acme/Trails.jl", "acme/trails-cli"])
def test_a_package_may_have_a_shorter_name_than_its_repository(repo):
    assert read_report("It stops", "With trails 2.1 it stops.", repo).environment.version == "2.1"


@pytest.mark.parametrize("line", ["kiln: {}.1", "App version: 1.2rc{}", "glaze==1.{}"])
def test_a_number_too_long_to_compare_is_no_version(line):
    found = read_report("It stops", f"### Environment\n{line.format('9' * 5000)}", "acme/kiln").environment
    assert (found.version, found.packages) == (None, {})
