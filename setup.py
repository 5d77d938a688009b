"""Find the packages, and compile the kernels: every module with a .pxd beside it. All else is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SHARED_RUNTIME = "ner_rules._cython"
CHECKED = bool(os.environ.get("NER_RULES_BOUNDS_CHECKS"))
DIRECTIVES = {
    "language_level": 3,
    # The annotations are for mypy; C types come from the .pxd, and by inference for locals.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "wraparound": False,
    "cdivision": True,
    "show_performance_hints": False,
}


class AllOrNone(build_ext):
    """Kernels call each other in C, so if one cannot be built, all of them run as plain Python."""

    def finalize_options(self):
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extensions(self):
        if self.compiler.compiler_type == "unix":
            for extension in self.extensions:
                extension.extra_compile_args = ["-O3", "-g0", "-fvisibility=hidden"]
        try:
            super().build_extensions()
        except (BaseError, CCompilerError) as error:
            self.warn(f"the kernels were not compiled and will run as plain Python: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


kernels = [
    Extension(".".join(header.with_suffix("").parts), [header.with_suffix(".py").as_posix()])
    for header in sorted(Path("ner_rules").rglob("*.pxd"))
]
# The shipped packs and gazetteers lie beside the package in a checkout, and within it in a wheel.
DATA = {"ner_rules.data.gazetteers": "gazetteers", "ner_rules.data.rules": "rules"}
setup(
    packages=[*find_packages(include=["ner_rules*"]), *DATA],
    package_dir={"ner_rules": "ner_rules", **DATA},
    cmdclass={"build_ext": AllOrNone},
    ext_modules=cythonize(
        [*kernels, Extension(SHARED_RUNTIME, ["ner_rules/_cython.c"])],
        build_dir="build/checked" if CHECKED else "build/cython",
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED_RUNTIME,
    ),
)
