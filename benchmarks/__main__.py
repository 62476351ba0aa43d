"""Run the benchmarks: make bench ARGS="pipeline"."""

import argparse
import importlib

PARTS = ["pipeline"]

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
for part in options.parts or PARTS:
    module = importlib.import_module(f"benchmarks.{part}")
    print(f"{part}: {module.__doc__}")
    module.run(options)
