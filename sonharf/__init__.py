"""Son Harf: Turkish word games. Nothing in this package is public; see docs/architecture.md."""

import os

# Both libraries report to their makers by default, and read these variables as they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# Plain HTTP resumes a model's download that was cut off, and Xet does not.
os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
