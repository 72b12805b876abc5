"""The units a registry may give a duration or a size in, and those of CPU."""

DURATIONS: dict[str, float] = {"ms": 0.001, "s": 1, "min": 60, "h": 3600, "d": 86400}  # in seconds

SIZES: dict[str, int] = {  # in bytes
    "B": 1,
    "KB": 10**3,
    "KiB": 2**10,
    "MB": 10**6,
    "MiB": 2**20,
    "GB": 10**9,
    "GiB": 2**30,
    "TB": 10**12,
    "TiB": 2**40,
}

CORES: dict[str, float] = {  # how an amount of CPU is written, in cores
    **dict.fromkeys(("core", "cores", "cpu", "cpus", "vcpu", "vcpus"), 1),
    **dict.fromkeys(("m", "millicore", "millicores", "millicpu", "millicpus"), 0.001),
}

# How documents write each unit, in lower case. The first is how we write it for people.
_WRITTEN = {
    "ms": "millisecond milliseconds millis msec",
    "s": "second seconds sec secs",
    "min": "minute minutes mins m",
    "h": "hour hours hr hrs",
    "d": "day days",
    "B": "byte bytes",
    "KB": "kilobyte kilobytes",
    "KiB": "kibibyte kibibytes ki",
    "MB": "megabyte megabytes",
    "MiB": "mebibyte mebibytes mi meg megs",
    "GB": "gigabyte gigabytes",
    "GiB": "gibibyte gibibytes gi gig gigs",
    "TB": "terabyte terabytes",
    "TiB": "tebibyte tebibytes ti",
}
SPELLINGS: dict[str, str] = {word: unit for unit, words in _WRITTEN.items() for word in (unit.lower(), *words.split())}
FULL_NAMES: dict[str, str] = {unit: words.split()[0] for unit, words in _WRITTEN.items()}
MEASURES: dict[str, dict[str, float]] = {"duration": DURATIONS, "size": dict(SIZES)}  # by property type
MOST_CORES = 64  # a larger amount of CPU is in another unit
CPU_UNITS: dict[str, float] = {"cores": 1, "millicores": 0.001, "shares": 1 / 1024}  # of a bare number in a source
UNITS_OF: dict[str, dict[str, float]] = MEASURES | {"cpu": CPU_UNITS}
