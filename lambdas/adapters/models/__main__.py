"""Assemble the models if they are missing or damaged, and print their folder."""

import sys

from domain.errors import Problem
from lambdas.adapters.models import cache_folder, mend

try:
    mend(cache_folder())
except Problem as problem:
    sys.exit(str(problem))
print(cache_folder())
