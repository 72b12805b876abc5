"""What a template states outright: a Helm chart's, a Compose file's, or an ECS task definition that Terraform fills in.

Nothing is rendered. Each expression becomes an unresolved value, such as `$_Values_cart_name`, and the rest is YAML.
"""

import re

_EXPRESSION = re.compile(r"\{\{(.*?)(?:\}\}|\Z)", re.S)
_IN_JSON = re.compile(r"\$\{[^{}\n]*\}")
_OPENS, _CLOSES = (re.compile(rf"-?\s*({words})\b") for words in ("if|range|with|define|block", "else|end"))
_NAME = re.compile(r'(?<=include ")[\w.-]+|(?<=template ")[\w.-]+|(?<=\.)[A-Z][\w.]*')
_ALONE = re.compile(r"^[ \t]*(?:\0[^\0]*\0[ \t]*)+$", re.M)
_OBJECT = re.compile(r"^kind:|^ {4}image:", re.M)


def masked(text: str) -> str:
    """What stands under a condition is not stated, unless it is a whole Kubernetes object or Compose service."""
    if re.match(r"\s*(\[|\{\s*\")", text):
        return _IN_JSON.sub("$_", text)
    blocks, end = [[""]], 0
    for expression in _EXPRESSION.finditer(text):
        blocks[-1].append(text[end : expression.start()])
        end, inside = expression.end(), expression[1]
        if (closing := _CLOSES.match(inside)) and blocks[1:]:
            inner = "".join(blocks.pop())
            blocks[-1] += [inner] if _OBJECT.search(inner) else []
        name = _NAME.search(inside)
        blocks[-1].append(f"\0$_{re.sub(r'[.-]', '_', name[0]) if name else ''}\0")
        if _OPENS.match(inside) or (closing and closing[1] == "else"):
            blocks.append([])
    return _ALONE.sub("", "".join(part for block in blocks for part in block) + text[end:]).replace("\0", "")
