"""The private root certificate that Bee's older address needs, which travels in the bundle."""

import ssl
from pathlib import Path

from domain.errors import BadInput
from infrastructure.options import Options

PLACE = "bee-ca.pem"


def carried_root(options: Options) -> dict[str, Path]:
    """Checked now, because a bad one would fail every call after the deploy."""
    if options.bee_ca_file is None:
        return {}
    file = options.bee_ca_file.expanduser().resolve()
    try:
        ssl.create_default_context(cafile=file)
    except OSError:
        raise BadInput(f"The context value beeCaFile must be a file of PEM certificates, and {file} is not.") from None
    if b"PRIVATE KEY" in file.read_bytes():
        raise BadInput(f"{file} holds a private key, which must not be deployed. Give the certificate alone.")
    return {PLACE: file}
