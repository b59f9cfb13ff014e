"""Configuration for LLVM's lit. Run one test with `lit -v lit-tests/cli/usage.test`.

RUN lines find the tools below by their plain names. `--param llspv=PATH` picks the binary under
test; the default is Cargo's debug build.
"""

import os
import shutil
import subprocess
from pathlib import Path

import lit.formats

# lit runs this file with these two names defined.
config = globals()["config"]
lit_config = globals()["lit_config"]

LLVM_TOOLS = ["FileCheck", "not", "count", "split-file", "llvm-as"]
OTHER_TOOLS = ["spirv-val", "spirv-as", "spirv-dis", "glslang", "clang-22", "clang-23", "rustc"]
ADVICE = "Run scripts/install-test-tools, or see docs/installation.md."
BUILD = "cargo build --workspace --bins --examples"

tests = Path(__file__).resolve().parent
target = Path(os.environ.get("CARGO_TARGET_DIR", tests.parent / "target")).resolve()


def binary_under_test() -> Path:
    binary = Path(lit_config.params.get("llspv", target / "debug" / "llspv")).resolve()
    if not binary.is_file():
        lit_config.fatal(f"{binary} does not exist. Run `{BUILD}` first.")
    return binary


def llvm_directory() -> str:
    """LLVM's test tools have plain names only in its own directory."""
    if llvm_config := shutil.which("llvm-config-22"):
        return subprocess.check_output([llvm_config, "--bindir"], text=True).strip()
    return ""


def installed_tools() -> Path:
    """Where scripts/install-test-tools puts what Debian lacks."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("LLSPV_TOOLS") or cache / "llspv" / "tools")


binary = binary_under_test()
examples = binary.parent / "examples"
if not (binary.parent / "run-shader").is_file():
    lit_config.warning(f"tests that run shaders will fail until you run `{BUILD}`")
directories = [binary.parent, examples, installed_tools() / "bin", llvm_directory()]
directories.append(os.environ["PATH"])
path = os.pathsep.join(str(directory) for directory in directories if directory)
if missing := [tool for tool in LLVM_TOOLS + OTHER_TOOLS if not shutil.which(tool, path=path)]:
    lit_config.fatal(f"cannot find {', '.join(missing)}. {ADVICE}")

config.name = "llspv"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".spvasm", ".hlsl", ".comp", ".vert", ".frag", ".test"]
config.suffixes += [".cl", ".cu", ".c", ".cpp", ".rs"]
config.excludes = ["Inputs"]
config.test_source_root = str(tests)
config.test_exec_root = str(binary.parent / "lit")
config.environment["PATH"] = path
config.environment["XDG_CACHE_HOME"] = str(binary.parent / "lit" / "cache")
config.environment["LLSPV_TOOLS"] = str(installed_tools())
# A panic may show a backtrace, but the errors of the test tools need none.
config.environment["RUST_LIB_BACKTRACE"] = "0"
for name in ["HOME", "VK_DRIVER_FILES", "RUST_BACKTRACE", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"]:
    if name in os.environ:
        config.environment[name] = os.environ[name]
if recording := os.environ.get("LLSPV_RECORD"):
    config.environment["LLSPV_RECORD"] = str(Path(recording).resolve())
# The runner finds the loader, lavapipe and the layer by itself. Other programs are shown them.
vulkan = Path(shutil.which("spirv-val", path=path)).resolve().parent.parent
config.substitutions += [
    ("%with-vulkan", f"env 'LD_LIBRARY_PATH={vulkan}/lib' 'XDG_DATA_DIRS={vulkan}/share'"),
    ("%validate", "spirv-val --target-env vulkan1.3 --scalar-block-layout"),
    ("%ll-inputs", str(tests.parent / "ll-inputs")),
]
