"""A label or a value is data: in a pull request it formats nothing, links nowhere and notifies nobody."""

import re

from markdown_it import MarkdownIt

LABEL = "Checkout *retries* `x`` <img src=x> [a](https://a.example) @octocat fixes #1"


def test_a_label_is_not_read_as_markdown(world, production):
    world.talk("Checkout retries three times.")
    world.minute()
    registry = world.engine.registry.model_dump_json(exclude_none=True).replace("Checkout retries", LABEL)
    world.rebuild(registry=type(world.engine.registry).model_validate_json(registry))
    [card] = world.api.get("drift")["cards"]
    world.api.post(f"drift/{card['id']}/pull-request")

    [pull] = production.github.pulls
    [_, inline, _] = MarkdownIt().parse(pull["body"])
    assert {token.type for token in inline.children} == {"text", "code_inline"}
    assert [token.content for token in inline.children if token.type == "code_inline"][:2] == [LABEL, "1"]
    assert not re.search(r"[@#]\w", pull["title"])
