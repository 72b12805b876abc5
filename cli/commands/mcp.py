"""MCP over standard input and output."""

import typer

from cli.options import Demo, Registry, examples

app = typer.Typer()


@app.command(epilog=examples("EARWITNESS_TOKEN=ew_agent_... earwitness mcp", "earwitness mcp --demo"))
def mcp(demo: Demo = False, registry: Registry = None) -> None:
    """Serve MCP over standard input and output. It always gives the downstream view."""
    from cli.stdio import serve_stdio  # the SDK takes a second to import

    serve_stdio(demo, registry)
