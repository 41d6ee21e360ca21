"""A sample's tools, served over MCP to an agent in another process."""

import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import anyio
import uvicorn
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ContentImage, execute_tools
from inspect_ai.tool import Tool, ToolCall, ToolDef
from mcp import types
from mcp.server import Server


class _Embedded(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C belongs to Inspect


def _server(tools: list[Tool], messages: list[ChatMessage]) -> Server[Any]:
    one_at_a_time = anyio.Lock()
    listed = [
        types.Tool(name=d.name, description=d.description, input_schema=d.parameters.model_dump(exclude_none=True))
        for d in map(ToolDef, tools)
    ]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        # Through Inspect, so that arguments are checked and the log shows the call as it would any other.
        async with one_at_a_time:
            call = ToolCall(f"mcp-{len(messages)}", params.name, dict(params.arguments or {}))
            messages.append(ChatMessageAssistant(content="", tool_calls=[call]))
            [result] = (await execute_tools(messages, tools)).messages
            messages.append(result)
        error = getattr(result, "error", None)
        content: list[types.ContentBlock] = [types.TextContent(text=error.message if error else result.text)]
        for part in result.content:
            if isinstance(part, ContentImage):
                kind, _, data = part.image.removeprefix("data:").partition(";base64,")
                content.append(types.ImageContent(data=data, mime_type=kind))
        return types.CallToolResult(content=content, is_error=bool(error))

    return Server("ci-inspect", on_list_tools=list_tools, on_call_tool=call_tool)


@asynccontextmanager
async def serve_tools(tools: list[Tool], messages: list[ChatMessage]) -> AsyncIterator[str]:
    """Serve on loopback, adding each call to `messages`. The URL's secret path keeps other agents out."""
    path = f"/{secrets.token_urlsafe(24)}/mcp"
    app = _server(tools, messages).streamable_http_app(
        streamable_http_path=path, json_response=True, stateless_http=True
    )
    server = _Embedded(uvicorn.Config(app, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:

        async def serve() -> None:
            with anyio.CancelScope(shield=True):  # it closes its own connections when told to exit
                await server.serve([listener])

        async with anyio.create_task_group() as group:
            group.start_soon(serve)
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}{path}"
            finally:
                server.should_exit = True
