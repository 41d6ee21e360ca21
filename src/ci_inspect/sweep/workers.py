"""Where shards run: in this process, or on Ray, which schedules them and retries those of a lost worker."""

import logging
import os
import secrets
import site
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ci_inspect._inspect_private import PrerequisiteError
from ci_inspect.errors import InputError
from ci_inspect.sweep.shards import Shard, run_shard

LOCAL = "local"

Start = Callable[[Shard], Future[str | None]]


def in_process(shard: Shard) -> Future[str | None]:
    done: Future[str | None] = Future()
    done.set_result(run_shard(shard))
    return done


def _quietly(shard: Shard) -> str | None:
    os.environ["INSPECT_DISPLAY"] = "none"
    try:
        return run_shard(shard)
    except PrerequisiteError as error:  # such as a key that this worker lacks
        return str(error) or str(error.message)


@contextmanager
def _environment(**variables: str) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update({name: before[name] for name in variables if name in before})


@contextmanager
def _private_cluster(workers: int) -> Iterator[None]:
    """Start Ray on loopback alone.

    Unless clusters are switched off, it listens on the outward address, which it finds by routing to a public one.
    And even with usage reporting off, it asks the clouds' metadata addresses where it is, unless its home folder
    holds a cluster configuration. So it starts in a home that does, and its workers get the real one back.
    """
    if "ray" in sys.modules:
        raise InputError("--ray local must be the first to import Ray, to keep it on loopback. Run it as a command.")
    with TemporaryDirectory() as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        homes = ("HOME", "USERPROFILE")
        real = dict.fromkeys(homes, str(Path.home()))
        token = secrets.token_hex(32)  # or else it would keep one in the home folder, where workers would not look
        with _environment(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0", RAY_AUTH_TOKEN=token):
            import ray

            with _environment(**dict.fromkeys(homes, home), PYTHONUSERBASE=site.getuserbase()):
                ray.init(
                    address=LOCAL,
                    num_cpus=workers,
                    resources={"TPU": 0},  # it would ask a metadata address about these too
                    object_store_memory=80 * 2**20,
                    include_dashboard=False,
                    logging_level=logging.ERROR,
                    runtime_env={"env_vars": real},
                )
            yield


@contextmanager
def on_ray(address: str, workers: int | None) -> Iterator[tuple[Start, int]]:
    """A way to start a shard on Ray, and how many may run at once."""
    if find_spec("ray") is None:
        raise InputError("--ray needs Ray. Install ci-inspect with its `ray` extra.")
    with _private_cluster(workers or os.cpu_count() or 1) if address == LOCAL else _joined(address):
        import ray

        # A fresh process for each shard, since Inspect keeps a run's state in globals.
        remote = ray.remote(max_retries=3, max_calls=1)(_quietly)
        try:
            yield (lambda shard: remote.remote(shard).future()), workers or int(ray.cluster_resources().get("CPU", 1))
        finally:
            ray.shutdown()


@contextmanager
def _joined(address: str) -> Iterator[None]:
    import ray

    try:
        ray.init(address=address, logging_level=logging.ERROR)
    except (ConnectionError, ValueError) as error:
        raise InputError(
            f"--ray {address}: No cluster answers there ({error}). Start one, or use --ray local."
        ) from None
    yield
