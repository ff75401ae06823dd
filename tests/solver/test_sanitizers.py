import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.programs import missing, require_program

ROOT = Path(__file__).parents[2]
ROUNDS = 2000


@pytest.mark.skipif(sys.platform != "linux", reason="loads the sanitizer with LD_PRELOAD")
@pytest.mark.slow
def test_the_core_survives_fuzzing_under_asan_and_ubsan(tmp_path):
    gcc = require_program("gcc", package="gcc")
    runtime = subprocess.check_output([gcc, "-print-file-name=libasan.so"], text=True).strip()
    headers = Path(sysconfig.get_paths()["include"])
    if not (Path(runtime).is_absolute() and (headers / "Python.h").exists()):
        missing("AddressSanitizer or Python.h is not installed; on Debian: apt-get install gcc python3-dev")

    package = tmp_path / "prism_solver"
    shutil.copytree(ROOT / "solver" / "prism_solver", package, ignore=shutil.ignore_patterns("*.so", "__pycache__"))
    core = package / "_core.abi3.so"
    flags = "-std=c11 -O1 -g -shared -fPIC -Wall -Wextra -Werror -DPy_LIMITED_API=0x030B0000"
    sanitizers = "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
    sources = sorted((package / "core").glob("*.c"))
    subprocess.run([gcc, *flags.split(), *sanitizers.split(), "-isystem", headers, *sources, "-o", core], check=True)

    environment = os.environ | {
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0:quarantine_size_mb=32",
        # Puts each bytes object in a block of its own, where reading past a table's end is seen.
        "PYTHONMALLOC": "malloc",
        "PYTHONPATH": str(tmp_path),
        "PRISM_SOLVER": "",
    }
    command = [sys.executable, "-m", "tests.solver.fuzz", "1", str(ROUNDS)]
    fuzzing = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert fuzzing.returncode == 0, fuzzing.stderr
    loaded, finished, leaked_bytes = fuzzing.stdout.splitlines()
    assert loaded == str(core)
    assert ROUNDS // 10 < int(finished) < ROUNDS
    assert int(leaked_bytes) < 16_000
