"""Putting a sample's photo in front of the model."""

from inspect_ai.model import ChatMessageUser, ContentImage, ContentText
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import concurrency


async def add_photo(state: TaskState, source: str, caption: str | None = None) -> str:
    """Load the sample's photo, put it at the start of the user's message, and return it as a data: URI."""
    from anyio.to_thread import run_sync

    from ci_inspect.benchmarks.mpci.photos import data_uri, open_photos

    async with concurrency("photos", 4, visible=False):  # a decoded photo can take over 100 MB
        uri = await run_sync(data_uri, open_photos(source), state.metadata["photo"])
    asked = state.user_prompt
    before = [ContentText(text=caption)] if caption else []
    shown = ChatMessageUser(content=[*before, ContentImage(image=uri), ContentText(text=asked.text)], source="input")
    state.messages[state.messages.index(asked)] = shown
    return uri


@solver
def show_photo(source: str) -> Solver:
    """Add the photo when the sample starts. In the data set, every photo would be in memory for the whole run."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await add_photo(state, source)
        return state

    return solve
