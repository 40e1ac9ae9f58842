from tests.service.reports import said

FORM = """name: Bug
body:
  - {type: markdown, attributes: {value: Thank you.}}
  - type: textarea
    attributes: {label: The story, value: Tell us all of it here}
    validations: {required: true}
  - {type: dropdown, attributes: {label: Edition, options: [Community pack]}, validations: {required: true}}
  - {type: checkboxes, attributes: {label: Promise, options: [{label: The manual was no help}]}}
"""
BODY = "### The story\n\n{}\n\n### Edition\n\nCommunity pack\n\n### Promise\n\n- [x] The manual was no help"


def test_the_first_report_on_a_new_form_is_held_against_its_file(bot):
    bot.repo.files[".github/ISSUE_TEMPLATE/bug.yml"] = FORM
    bot.repo.files[".github/ISSUE_TEMPLATE/config.yml"] = "blank_issues_enabled: false"
    untouched = bot.report("idk", BODY.format("Tell us all of it here"))
    assert "a description, with answers under `The story`." in said(untouched)
    assert not bot.report("Pages", BODY.format("The last page is lost when I print.")).bot_comments


def test_a_repository_without_form_files_is_triaged_as_before(bot):
    assert bot.report("[Bug] Pages", BODY.format("The last page is lost when I print.")).labels == ["bug"]
