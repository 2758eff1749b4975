"""Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import os
import signal
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.servers import program

_PATIENCE_SECONDS = 45  # for one command
_WHILE_DRAWING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
_FIREFOX_PREFERENCES = {
    "media.navigator.permission.disabled": False,
    "media.navigator.streams.fake": False,
    "security.notification_enable_delay": 0,
    "intl.accept_languages": "tr-TR,tr",
    "fission.autostart": False,  # fewer processes
    # All but loopback goes to a port that is closed, so that Firefox calls nobody.
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": 9 for scheme in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
}
# Answers the question that is up, if it is, and says how many have been asked in all.
_ANSWER_PROMPT = """
const { panel } = PopupNotifications;
const prompt = PopupNotifications.getNotification("webRTC-shareDevices");
window.asked ??= new Set();
if (prompt) asked.add(prompt);
if (prompt && arguments[0] && panel.state === "open") panel.firstElementChild[arguments[0]].click();
return [asked.size, Boolean(prompt)];
"""
_NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
if (navigator.userAgent.includes("Firefox/")) {
  const get = () => void errors.push("Reading outputLatency deadlocks Firefox now and then.");
  Object.defineProperty(AudioContext.prototype, "outputLatency", { get });
}
"""


class Browser:
    """Its methods wait for what they name. `find` takes a selector, and the others a test id."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, 60, 0.1, _WHILE_DRAWING)
        return wait.until(lambda _: condition())

    def open(self, url):
        self.driver.execute_script("window.isOld = true")
        self.driver.get(url)
        self.until(lambda: self.driver.execute_script("return !window.isOld && !!document.body"))
        self.driver.execute_script(_NOTE_ERRORS)

    def find(self, css):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, css))

    def attribute(self, test_id, name):
        return self.until(lambda: [self._now(test_id).get_dom_attribute(name)])[0]

    def text(self, test_id):
        return self.until(lambda: [self._now(test_id).get_property("textContent")])[0]

    def click(self, test_id):
        self.until(lambda: (each := self._now(test_id)).is_enabled() and not each.click())

    def fill(self, test_id, text):
        self.until(lambda: not self._now(test_id).send_keys(text))

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def errors(self):
        return self.driver.execute_script("return window.errors ?? []")

    def _now(self, test_id):
        return self.driver.find_element(By.CSS_SELECTOR, f"[data-testid={test_id}]")


class Firefox(Browser):
    def answer_prompt(self, *, allow):
        self.until(lambda: self._prompts()[1])
        self.until(lambda: not self._prompts("button" if allow else "secondaryButton")[1])

    def prompts(self):
        """How often it has asked for the microphone."""
        return self._prompts()[0]

    def _prompts(self, button=None):
        with self.driver.context("chrome"):
            return self.driver.execute_script(_ANSWER_PROMPT, button)


@contextmanager
def firefox(desktop, binary="firefox-esr"):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(binary)
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = _service(FirefoxService, "geckodriver", desktop, "--allow-system-access")
    with _running(webdriver.Firefox, options, service) as driver:
        yield Firefox(driver)


def oldest_firefox(desktop):
    """Firefox 115, where scripts/test puts it."""
    return firefox(desktop, f"{sys.prefix}/oldest-firefox/bin/FirefoxApp/firefox")


@contextmanager
def webkit(desktop):
    """Under automation it grants the microphone unasked."""
    service = _service(WebKitService, "WebKitWebDriver", desktop)
    options = WebKitOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    options.page_load_strategy = "none"  # it may never report the end of a load
    with _running(webdriver.WebKitGTK, options, service) as driver:
        yield Browser(driver)


def _service(kind, name, desktop, *arguments):
    return kind(
        program(name),
        service_args=list(arguments),
        env=desktop.env,
        log_output=str(desktop.folder / f"{name}.log"),
        popen_kw={"start_new_session": True},
    )


@contextmanager
def _running(kind, options, service):
    try:
        driver = kind(options=options, service=service)
        driver.command_executor.client_config.timeout = _PATIENCE_SECONDS
        yield driver
    finally:  # killed, since a browser that hangs cannot be asked to quit
        with suppress(ProcessLookupError, AttributeError):  # it has ended, or never began
            os.killpg(service.process.pid, signal.SIGKILL)
            service.process.wait()
