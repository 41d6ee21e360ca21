"""Runs a page's shell commands, given as JSON, and prints each one's exit status and output.

Starting Inspect takes seconds, so it is imported once and each command gets a fork of this process.
"""

import json
import os
import sys
import tempfile
from importlib import import_module
from importlib.metadata import entry_points

import ci_inspect

for slow in "inspect_ai._cli.main", "inspect_ai.agent._acp.server", "openai.resources", "anthropic", "bm25s":
    import_module(slow)


def run(words):
    with tempfile.TemporaryFile("w+") as output:
        if (child := os.fork()) == 0:
            os.dup2(output.fileno(), 2)
            if ">" in words:
                words, target = words[:-2], words[-1]
                os.dup2(os.open(target, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
            else:
                os.dup2(output.fileno(), 1)
            sys.argv = words
            [script] = entry_points(group="console_scripts", name=words[0])
            return script.load(), None
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        output.seek(0)
        return None, [status, output.read()]


if __name__ == "__main__":
    results = []
    for step in json.loads(sys.argv[1]):
        if isinstance(step, dict):
            with open(step["path"], "w", encoding="utf-8") as file:
                file.write(step["text"])
            continue
        main, result = run(step)
        if main:
            sys.exit(main())
        results.append([" ".join(step), *result])
    print(json.dumps({"package": ci_inspect.__file__, "results": results}))
