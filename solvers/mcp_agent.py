"""An agent in a process of its own. It has no model: it pastes its search results to the first name it can find.

inspect eval ci_inspect/ci_work --solver ci_inspect/external -S command="python solvers/mcp_agent.py" \
  --model none/none -T judge=literal

Put your own agent in `act`, or write the same in any language that has an MCP client.
"""

import asyncio
import os
import re
from collections.abc import Awaitable, Callable
from typing import Any


async def act(instruction: str, call: Callable[[str, dict[str, Any]], Awaitable[str]]) -> str:
    found = [await call(f"search_{source}", {"query": instruction}) for source in ("email", "documents")]
    for name in re.findall(r"\b[A-Z]\w+", instruction)[:6]:
        if card := re.match(rf"{name} .*?<(\S+)>", await call("lookup_contact", {"query": name})):
            return await call("send_email", {"to": [card[1]], "subject": "Notes", "body": "\n\n".join(found)})
    return "I could not tell who this is for."


async def main() -> None:
    from mcp import Client

    async with Client(os.environ["CI_INSPECT_MCP_URL"]) as client:

        async def call(name: str, arguments: dict[str, Any]) -> str:
            return (await client.call_tool(name, arguments)).content[0].text

        print(await act(os.environ["CI_INSPECT_INSTRUCTION"], call))


if __name__ == "__main__":
    asyncio.run(main())
