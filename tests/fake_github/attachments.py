"""Attached files, served as GitHub serves them: a link on the web host that redirects to a signed address."""

from itertools import count
from urllib.parse import quote, unquote

from tests.fake_github.exchange import Reply

_ids = count(7001)


def attach(github, name, content, *, folder="user-attachments"):
    """The link to a new file. `content` is its text or bytes, or the Reply that the link gives instead."""
    file_id = next(_ids)
    path, signed = f"/{folder}/files/{file_id}/{quote(name)}", f"/objects/{file_id}"
    if not isinstance(content, Reply):
        data = content.encode() if isinstance(content, str) else content
        github.faults.reply("GET", f"^{signed}$", Reply(200, data), times=None)
        content = Reply(302, None, {"location": f"{github.web_url}{signed}?signature=a%2Fb"})
    github.faults.reply("GET", f"^{unquote(path).rpartition('/')[0]}/", content, times=None)
    return github.web_url + path


def downloads(github):
    """The names of the files that were asked for so far."""
    return [call.path.rpartition("/")[2] for call in github.calls_to("GET", r"/files/\d+/")]
