"""Assemble the models if they are missing, and print their folder."""

import sys

from domain.errors import Problem
from lambdas.adapters.models import assemble, cache_folder

try:
    assemble(cache_folder())
except Problem as problem:
    sys.exit(str(problem))
print(cache_folder())
