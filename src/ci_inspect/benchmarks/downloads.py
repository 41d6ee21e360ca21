"""Upstream files, downloaded once."""

import os
from pathlib import Path

from ci_inspect.errors import InputError


def cache_folder() -> Path:
    """Where downloads are kept: `CI_INSPECT_CACHE`, or else the system's cache folder."""
    import pooch

    return Path(os.environ.get("CI_INSPECT_CACHE") or pooch.os_cache("ci-inspect"))


def download(url: str, sha256: str | None = None) -> Path:
    """The local copy of a file. The URL must name a commit, since a copy is never refreshed."""
    import pooch

    try:
        downloader = pooch.HTTPDownloader(timeout=30)
        return Path(pooch.retrieve(url, sha256, path=cache_folder(), downloader=downloader))
    except (OSError, ValueError) as error:
        why = "it does not match its pinned hash" if "SHA256" in str(error) else type(error).__name__
        raise InputError(
            f"Could not download {url} ({why}). Fetch it some other way and pass -T data=PATH, "
            "or try the task on a few cases of our own with -T data=bundled."
        ) from None
