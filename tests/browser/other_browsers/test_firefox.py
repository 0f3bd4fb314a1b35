"""A reader's path in Firefox. Playwright cannot drive a stock Firefox, so the page reports back."""

import json
import queue
import subprocess
from urllib.parse import unquote

from support.browser import find_browser
from support.browser_server import hosting

PAGE = "rising-sun/ninjas/"
# Keeps Firefox from calling home: with no name resolved, it reaches only the test's own server.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
}
READER = b"""<tablejudge-offline></tablejudge-offline><script type="module">
const report = (what) => fetch(`report/${encodeURIComponent(JSON.stringify(what))}`);
async function until(find) {
  for (;;) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
addEventListener("error", (event) => report({ error: event.message }));
addEventListener("unhandledrejection", (event) => report({ error: String(event.reason) }));

await customElements.whenDefined("tablejudge-checker");
const checker = document.querySelector("tablejudge-checker[data-entry$=one-enemy-beside-my-own]");
checker.closest(".tj-answers").open = checker.closest(".tj-entry").open = true;
checker.querySelector(".tj-open").click();
await until(() => ["ready", "failed"].includes(checker.dataset.engine));
await report({ engine: checker.dataset.engine, verdict: checker.dataset.verdict });
if (!sessionStorage.returning) {
  await until(() => caches.match("../../kept/memory/tablejudge.games.rising_sun"));
  sessionStorage.returning = true;
  location.reload();
} else {
  checker.querySelector(".tj-pieces [aria-label^=Remove]").click();
  await until(() => checker.hasAttribute("data-edited"));
  const offline = document.querySelector("tablejudge-offline");
  (await until(() => offline.querySelector("button"))).click();
  await until(() => ["saved", "failed"].includes(offline.dataset.state));
  await report({ edited: checker.dataset.verdict, offline: offline.dataset.state });
}
</script></body>"""


def test_the_engine_starts_resumes_and_is_saved_for_offline(built_site, tmp_path):
    firefox = find_browser("firefox")
    assert firefox, "Firefox is missing: ./scripts/test installs it."
    reports = queue.Queue()

    def tamper(path, reply):
        if "/report/" in path:
            reports.put(json.loads(unquote(path.partition("/report/")[2])))
        return (
            reply._replace(body=reply.body.replace(b"</body>", READER)) if path == PAGE else reply
        )

    settings = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("\n".join(settings))
    with hosting(built_site, tamper=tamper) as host:
        command = [firefox, "--headless", "--no-remote", "--profile", tmp_path, host.url + PAGE]
        with subprocess.Popen(command) as process:
            try:
                for _visit in ("first", "return"):
                    assert reports.get(timeout=180) == {"engine": "ready", "verdict": "resolved"}
                assert reports.get(timeout=180) == {"edited": "resolved", "offline": "saved"}
            finally:
                process.terminate()
