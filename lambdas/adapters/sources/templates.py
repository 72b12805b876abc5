"""What a template states outright: a Helm chart's, or an ECS task definition that Terraform fills in.

Nothing is rendered. Each expression becomes an unresolved value, and what is left is YAML.
"""

import re

UNKNOWN = "$templated"
_EXPRESSION = re.compile(r"\{\{(.*?)(?:\}\}|\Z)|\$\{[^{}\n]*\}", re.S)
_KEYWORD = re.compile(r"-?\s*(if|range|with|define|block|else|end)\b")
_ALONE = re.compile(rf"^[ \t]*(?:{re.escape(UNKNOWN)}[ \t]*)+$", re.M)


def masked(text: str) -> str:
    """Where a template chooses between two branches, neither is stated."""
    blocks, chooses, end = [[""]], [False], 0
    for expression in _EXPRESSION.finditer(text):
        blocks[-1] += [text[end : expression.start()], UNKNOWN]
        end, keyword = expression.end(), _KEYWORD.match(expression[1] or "")
        if keyword and keyword[1] == "else":
            chooses[-1] = True
        elif keyword and keyword[1] != "end":
            blocks.append([])
            chooses.append(False)
        elif keyword and blocks[1:]:
            inner = blocks.pop()
            blocks[-1] += [] if chooses.pop() else ["".join(inner)]
    return _ALONE.sub("", "".join(part for block in blocks for part in block) + text[end:])
