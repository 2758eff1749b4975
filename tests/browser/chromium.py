"""Real Chromium that can reach this machine alone."""

import json
import os
import shutil

from tests.servers import ROOT

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NO_LIVE_SOCKET = """
window.WebSocket = class extends WebSocket {
  constructor(url, ...rest) { super(String(url).replace("sonharf-live", "nothing"), ...rest); }
};
"""


def launch(playwright, *flags):
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(
        executable_path=os.environ.get("SONHARF_TEST_CHROMIUM", found),
        args=[
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.77.*",
            "--allow-loopback-in-peer-connection",
            "--disable-features=WebRtcHideLocalIpsWithMdns",
            "--disable-gpu",
            *flags,
        ],
    )


def accessibility_faults(page):
    """What axe-core finds on the page as it stands, one line a fault."""
    page.wait_for_function(
        "document.getAnimations().every((a) => a.playState !== 'running'"
        " || a.effect.getTiming().iterations === Infinity)"
    )
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run({ iframes: false })")["violations"]
    return [
        f"{fault['id']}: {json.dumps(node['target'])} {node['failureSummary']}"
        for fault in found
        for node in fault["nodes"]
    ]
