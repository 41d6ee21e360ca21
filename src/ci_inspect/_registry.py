"""Inspect's entry point. Importing a module registers its tasks, solvers, scorers and metrics."""

from importlib import import_module
from pkgutil import iter_modules

from ci_inspect import scorers, solvers, tasks

for package in (solvers, scorers, tasks):
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
