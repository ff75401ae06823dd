"""The C core is optional: where it cannot be built, prism_solver falls back to its Python reference."""

from glob import glob

from setuptools import Extension, setup

setup(
    ext_modules=[
        Extension(
            "prism_solver._core",
            sources=sorted(glob("solver/prism_solver/core/*.c")),
            depends=sorted(glob("solver/prism_solver/core/*.h")),
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            extra_compile_args=["-std=c11", "-O3", "-fvisibility=hidden"],
            py_limited_api=True,
            optional=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
