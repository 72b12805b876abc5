import json

from tests.contract import SNAPSHOTS

for file, make in SNAPSHOTS.items():
    file.write_text(json.dumps(make(), indent=1, sort_keys=True) + "\n")
