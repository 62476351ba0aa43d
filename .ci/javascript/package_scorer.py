"""Write the minified scorer and its TypeScript declarations into the folder that is given."""

import subprocess
import sys
import tempfile
from pathlib import Path

from lexiconia import web
from lexiconia.web.page import bundled

TOOLS = Path(__file__).parent / "node_modules" / ".bin"
SOURCE = Path(web.__file__).with_name("lexiconia.js")
BANNER = "// Lexiconia's scorer for browsers and Node, under the MIT licence."

out = Path(sys.argv[1]).resolve()
with tempfile.TemporaryDirectory() as scratch:
    whole = Path(scratch, SOURCE.name)
    whole.write_text(bundled(SOURCE), "utf-8")
    minify = [
        "--minify",
        "--format=esm",
        "--target=es2022",
        "--line-limit=200",
        "--log-level=error",
    ]
    declare = ["--allowJs", "--strict", "--target", "es2022", "-d", "--emitDeclarationOnly"]
    for command in (
        [TOOLS / "esbuild", whole, *minify, f"--banner:js={BANNER}", f"--outdir={out}"],
        [TOOLS / "tsc", whole, *declare, "--outDir", out],
    ):
        subprocess.run(command, cwd=scratch, check=True)
