from tests.service.reports import report


def test_a_word_in_the_middle_of_a_long_body_is_seen_to_be_stored(service, repo):
    report(service, repo, body=f"{'Before. ' * 200}needle-{repo.id} {'After. ' * 200}")
    assert f"needle-{repo.id}" in service.stored()
