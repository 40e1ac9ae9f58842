"""The issues of the stored repository, by what had happened to each when a release saved its state."""

from tests.service.reports import CRASH

# In what every release stored. Issue 1 is their earlier report, and pull request 3 its fix.
COMMENTED, DISMISSED, UNLABELLED, RETRIED, RUNNING, FAILED = range(4, 10)
# From 7740348 on.
CORRECTED, UNCOMMENTED, JOINED = range(10, 13)
KNOWN, ANSWERED = 13, 14
UNFIXED, AWAITING, REJECTING, LATE_FIX = range(15, 19)
# Their events were stored as jobs, and had not run. Nothing happened to them under the Action.
TO_DISMISS, TO_FORGET, TO_OVERRULE, TO_EDIT = range(19, 23)
# An edit gives none of them a new comment, and takes none away.
SETTLED = (COMMENTED, DISMISSED, UNLABELLED, CORRECTED, UNCOMMENTED, JOINED, ANSWERED)

ANSWER = "Start with --no-quota until 0.6."
CORRECTION = "See the FAQ instead."


def _crash(module, error):
    log = f"""Traceback (most recent call last):
  File "/opt/engine/{module}/table.py", line 31, in claim_{module}
    raise {error.partition(":")[0]}(reason)
{module}.errors.{error}"""
    return f"```\n{log}\n```"


QUOTA = ("Tenants lock each other out", _crash("quota", "QuotaLockError: tenant ledger is held twice"))
SHARD = ("Rebalancing aborts", _crash("shard", "ShardMapError: replica ring has a gap after resharding"))
CODEC = ("Old segments are unreadable", _crash("codec", "VarintError: continuation bit runs past the footer"))
EDITED_CRASH = f"{CRASH}\n\nIt happens every night."
