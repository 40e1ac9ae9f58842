"""Lets Python keep its bytecode even under PYTHONDONTWRITEBYTECODE, which many container images set.

Each worker and child would otherwise spend seconds compiling SQLAlchemy, SciPy and DBOS again.
"""

import os
import sys

sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
