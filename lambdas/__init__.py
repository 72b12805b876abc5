"""What runs in AWS, and unchanged on a laptop."""

import os

# Libraries read these when they are imported. Left alone, onnxruntime reports its use and keeps a device id on disk.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_XET_TELEMETRY_ENABLED="0")
