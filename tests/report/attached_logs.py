"""Logs and archives as reporters attach them."""

import io
import random
import tarfile
import zipfile

CAUSE = "ValueError: slot 17 was released twice by the scheduler"
TRACEBACK = f"""Traceback (most recent call last):
  File "/app/engine/scheduler.py", line 40, in abort
    self.pool.release(slot)
  File "/app/engine/pool.py", line 88, in release
    self.slots.remove(slot)
{CAUSE}
"""


def chatter(lines):
    return "".join(
        f"[2026-04-01 10:00:{k % 60:02}] INFO: Decode batch. #running-req: {k}\n" for k in range(lines)
    )


def varied(form, lines):
    """Lines that differ in a word, so that none is a copy of another."""
    chance = random.Random(0)
    return "".join(
        form.format("".join(chance.choices("ghijklmnopqrstuvwxyz", k=8))) + "\n" for _ in range(lines)
    )


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()
