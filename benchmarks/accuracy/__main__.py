"""Score the command on the frozen test set: `python -m benchmarks.accuracy [SET...] [--check]`.

Its errors cannot be printed, so that nothing is mended to fit it. Use `--development --errors` for that.
"""

import argparse
import json
import shlex
import sys
from collections import defaultdict
from pathlib import Path

from benchmarks.accuracy import Trial, claims, receipts, speech

FLOORS = Path(__file__).with_name("floors.json")
SETS = {
    "days": receipts.days,
    "unlabelled": receipts.unlabelled,
    "cases": receipts.short,
    "pairs": receipts.pairs,
    "claims": claims.claims,
    "incidents": claims.incidents,
    "scenes": speech.scenes,
    "scrub": speech.scrub,
}


def arguments(argv: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", choices=[[], *SETS], default=[], metavar="SET", help=", ".join(SETS))
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help=f"fail if a figure is below its floor in {FLOORS.name}")
    mode.add_argument("--development", action="store_true", help="score the cases held out of training instead")
    parser.add_argument("--errors", action="store_true", help="with --development, print each case that was missed")
    parser.add_argument("--command", type=shlex.split, default=[sys.executable, "-m", "cli"], help="what to score")
    args = parser.parse_args(argv)
    if args.errors and not args.development:
        parser.error("the frozen set's errors are never shown; add --development")
    return args


def main(argv: list[str] | None = None) -> int:
    args, dropped = arguments(argv), False
    floors = json.loads(FLOORS.read_text())
    for name in args.sets or SETS:
        marks = defaultdict(list)
        for measure, met, case in SETS[name](Trial(args.command, args.development)):
            marks[measure].append(met)
            if args.errors and not met:
                print(f"  missed, {measure}: {case}")
        # A measure that no case reached, such as precision when nothing is heard, must not pass unseen.
        for measure in dict.fromkeys([*(floors[name] if args.check else ()), *sorted(marks)]):
            hits, total = sum(marks[measure]), len(marks[measure])
            share, floor = 100 * hits / max(total, 1), floors[name][measure] if args.check else 0
            note = f"  BELOW ITS FLOOR OF {floor}%" if share < floor else ""
            print(f"{name + ': ' + measure:<48}{share:>6.1f}%  ({hits} of {total}){note}", flush=True)
            dropped |= share < floor
    return int(dropped)


if __name__ == "__main__":
    sys.exit(main())
