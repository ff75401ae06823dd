"""The C core is optional: where it cannot be built, prism_solver falls back to its Python reference."""

from setuptools import setup

setup()
