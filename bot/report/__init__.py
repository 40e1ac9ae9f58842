"""Text to Report.

`read.py` takes an issue through the steps in order: `secrets` masks it, `text/` sorts its lines, and then
`errors/`, `environment/` and `kinds` each read those lines. No step imports a later one. All take their rules
from `packs/`. `attachments/` cuts a large log down to a text that can be read in the same way.
"""
