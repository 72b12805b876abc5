"""What `cdk deploy` runs. docs/deployment.md lists the context values."""

import sys

from aws_cdk import App

from domain.errors import Problem
from infrastructure.options import Options
from infrastructure.stack import EarwitnessStack

app = App()
try:
    EarwitnessStack(app, Options.read(app.node.get_all_context()))
except Problem as problem:
    sys.exit(str(problem))
app.synth()
