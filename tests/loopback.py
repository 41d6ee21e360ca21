"""A loopback server that speaks OpenAI's chat and Responses APIs and Anthropic's Messages API."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4


@dataclass
class Request:
    api: str  # chat, responses or anthropic
    body: dict

    @property
    def model(self):
        return self.body["model"]

    @property
    def text(self):
        """Every string of the conversation, the system prompt included."""
        return "\n".join(_strings([self.body.get(key) for key in ("system", "instructions", "messages", "input")]))

    @property
    def tools(self):
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools") or []]

    @property
    def tool_results(self):
        """How many tool results the conversation holds."""
        said = json.dumps(self.body.get("messages") or self.body.get("input"))
        return sum(said.count(f'"{kind}"') for kind in ("tool_call_id", "function_call_output", "tool_result"))


@dataclass
class Answer:
    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments)
    ending: str = "stop"  # stop, cut_off, filter, or overflow
    status: int = 200
    delay: float = 0


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _id():
    return uuid4().hex[:12]


def _chat(model, answer):
    calls = [
        {"id": _id(), "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for name, arguments in answer.calls
    ]
    message = {"role": "assistant", "content": answer.text, **({"tool_calls": calls} if calls else {})}
    finish = {"cut_off": "length", "filter": "content_filter"}.get(answer.ending, "tool_calls" if calls else "stop")
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    return {"id": _id(), "object": "chat.completion", "created": 0, "model": model, "choices": choices, "usage": usage}


def _responses(model, answer):
    content = [{"type": "output_text", "text": answer.text, "annotations": []}]
    output = [{"type": "message", "id": _id(), "role": "assistant", "status": "completed", "content": content}]
    calls = [
        {"type": "function_call", "id": _id(), "call_id": _id(), "name": name, "arguments": json.dumps(arguments)}
        for name, arguments in answer.calls
    ]
    reason = {"cut_off": "max_output_tokens", "filter": "content_filter"}.get(answer.ending)
    return {
        "id": _id(),
        "object": "response",
        "created_at": 0,
        "model": model,
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "output": (output if answer.text or not calls else []) + calls,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": 10,
            "output_tokens": 5,
            "total_tokens": 15,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens_details": {"reasoning_tokens": 0},
        },
    }


def _anthropic(model, answer):
    content = [{"type": "text", "text": answer.text}] if answer.text else []
    content += [{"type": "tool_use", "id": _id(), "name": name, "input": given} for name, given in answer.calls]
    stop = {"cut_off": "max_tokens", "filter": "refusal"}.get(answer.ending, "tool_use" if answer.calls else "end_turn")
    message = {"id": _id(), "type": "message", "role": "assistant", "model": model, "content": content}
    return {**message, "stop_reason": stop, "stop_sequence": None, "usage": {"input_tokens": 10, "output_tokens": 5}}


def _events(api, whole):
    """A whole reply as a stream."""
    if api == "chat":
        choice = whole["choices"][0]
        for index, call in enumerate(choice["message"].get("tool_calls", [])):
            call["index"] = index
        delta = {"index": 0, "delta": choice["message"], "finish_reason": choice["finish_reason"]}
        return (
            f"data: {json.dumps({**whole, 'object': 'chat.completion.chunk', 'choices': [delta]})}\n\ndata: [DONE]\n\n"
        )
    if api == "responses":
        events = [{"type": "response.created", "response": {**whole, "output": []}}]
        events.append({"type": f"response.{whole['status']}", "response": whole})
    else:
        events = [{"type": "message_start", "message": {**whole, "content": [], "stop_reason": None}}]
        for index, block in enumerate(whole["content"]):
            events.append({"type": "content_block_start", "index": index, "content_block": block})
            events.append({"type": "content_block_stop", "index": index})
        delta = {"stop_reason": whole["stop_reason"], "stop_sequence": None}
        events += [{"type": "message_delta", "delta": delta, "usage": whole["usage"]}, {"type": "message_stop"}]
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


class Loopback:
    """Set `respond` to a function from a `Request` to an `Answer` or a text. `requests` keeps them all."""

    def __init__(self):
        self.requests = []
        self.respond = lambda request: "OK"
        loopback = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                path = self.path.partition("?")[0]
                api = {"completions": "chat", "responses": "responses"}.get(path.rpartition("/")[2], "anthropic")
                request = Request(api, json.loads(self.rfile.read(int(self.headers["content-length"]))))
                status, kind, text = loopback._reply(request)
                try:
                    self.send_response(status)
                    self.send_header("content-type", kind)
                    self.send_header("x-should-retry", "false")  # leave retries to Inspect, not to the SDKs
                    self.send_header("content-length", str(len(text.encode())))
                    self.end_headers()
                    self.wfile.write(text.encode())
                except OSError:
                    pass  # the client gave up waiting

            def log_message(self, *args):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def _reply(self, request):
        if isinstance(request.body.get("input"), str):  # Inspect's own probe of what the account may do
            return 200, "application/json", json.dumps(_responses(request.model, Answer("hello, world")))
        self.requests.append(request)
        try:
            answer = self.respond(request)
        except Exception as error:  # a dropped connection would be retried for ever
            answer = Answer(f"the test's script raised {error!r}", status=400)
        answer = Answer(answer) if isinstance(answer, str) else answer
        time.sleep(answer.delay)
        if answer.ending == "overflow":
            message = "prompt is too long: over the maximum context length"
            error = {"type": "invalid_request_error", "code": "context_length_exceeded", "message": message}
            return 400, "application/json", json.dumps({"type": "error", "error": error})
        if answer.status != 200:
            error = {"type": "api_error", "message": answer.text or "unavailable"}
            return answer.status, "application/json", json.dumps({"type": "error", "error": error})
        whole = {"chat": _chat, "responses": _responses, "anthropic": _anthropic}[request.api](request.model, answer)
        if request.body.get("stream"):
            return 200, "text/event-stream", _events(request.api, whole)
        return 200, "application/json", json.dumps(whole)

    def environment(self):
        return {
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_KEY": "none",
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": "none",
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
