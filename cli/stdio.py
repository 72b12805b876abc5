"""The MCP server on standard input and output: on the laptop host, or in front of a deployed stack."""

from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from anyio import to_thread
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import CallToolResult

from cli import terminal
from cli.client import Api, connect
from cli.laptop import laptop_host, local_caller, settings
from cli.sample import sample_host
from domain.errors import Problem
from lambdas.handlers.mcp.server import build
from lambdas.services.core.access import Caller
from lambdas.services.workflows.settings import MCP_FLOOR

JSON_REPLY = {"Accept": "application/json, text/event-stream"}


def serve_stdio(demo: bool, registry: Path | None) -> None:
    env = settings(registry)
    if demo:
        with sample_host(registry) as host:
            host.once()
            build(lambda: (host.engine, Caller()), lambda: False).run()
    elif env.url:
        with connect(registry=registry, drift=True) as api:
            floored = api.get("status")["mcp_protocol_floor"] == MCP_FLOOR
            build(_never_here, lambda: floored, _relay(api)).run()
    else:
        host = laptop_host(env)
        local_caller(env, host.engine)
        if problem := host.engine.registry_problem:
            terminal.warn(problem)
        # Asked again each time, as a token can be revoked and the registry edited.
        build(lambda: (host.refresh(), local_caller(env, host.engine)), lambda: host.engine.settings().mcp_floor).run()


def _relay(api: Api) -> type[MCPServer[Any]]:
    class Relay(MCPServer[Any]):
        """It lists the same tools, and has the stack run them."""

        async def call_tool(self, name: str, arguments: dict[str, Any], context: object = None) -> CallToolResult:
            call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
            try:
                reply = await to_thread.run_sync(partial(api.request, "POST", "mcp", json=call, headers=JSON_REPLY))
            except Problem as problem:
                raise ToolError(str(problem)) from None
            return CallToolResult.model_validate(reply.json()["result"])

    return Relay


def _never_here() -> NoReturn:
    raise AssertionError("a relay runs no tool itself")
