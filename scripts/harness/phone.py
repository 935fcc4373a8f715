"""Headless Chromium at a small phone's size, tapped as a person would tap it."""

import os
import shutil

from selenium.webdriver import Chrome, ChromeOptions, ChromeService

WIDTH, HEIGHT = 360, 740
_QUIET = ("quic", "background-networking", "component-update", "sync", "gpu", "dev-shm-usage")


class Phone:
    def __init__(self):
        browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
        assert browser and driver, "Chromium or its driver is missing: run scripts/setup --tests"
        options = ChromeOptions()
        options.binary_location = browser
        flags = ["headless", "no-first-run", "no-proxy-server"]
        flags += [f"disable-{feature}" for feature in _QUIET]
        for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(f"--{flag}")
        screen = {"width": WIDTH, "height": HEIGHT, "pixelRatio": 1}
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": screen})
        self.browser = Chrome(options, ChromeService(driver))
        self.taps = 0

    def close(self):
        self.browser.quit()

    def scan(self, url):
        """A phone's camera offers a code's address, for one tap."""
        self.taps += 1
        self.browser.get(url)

    def shows(self, words):
        return words in self.browser.execute_script("return document.body?.innerText ?? ''")

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def tap(self, words):
        """In one step, since a live page may replace the link at any moment."""
        self.taps += 1
        script = """[...document.querySelectorAll("a, button, summary")]
            .find((each) => each.innerText.includes(arguments[0])).click()"""
        self.browser.execute_script(script, words)

    def press(self, words):
        """A real click on the first link that has these words, which fails if it is covered."""
        self.taps += 1
        link = self.browser.find_element("partial link text", words)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", link)
        link.click()

    def photograph(self, path):
        """Three taps: Take a picture, the shutter, and the camera's own OK."""
        self.taps += 3
        self.all("input[capture]")[0].send_keys(str(path))

    def choose(self, *paths):
        """A tap for the button, one for each picture, and one for the gallery's own OK."""
        self.taps += 2 + len(paths)
        self.all("input[multiple]")[0].send_keys("\n".join(map(str, paths)))

    @property
    def fits(self):
        return self.browser.execute_script("return document.documentElement.scrollWidth") <= WIDTH

    @property
    def cut_words(self):
        """The text of whatever is wider than the box that it stands in."""
        return self.browser.execute_script("""return [...document.querySelectorAll("main *")]
            .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
            .filter((each) => !each.closest("svg"))
            .map((each) => each.innerText)""")

    def screenshot(self, path):
        self.browser.save_screenshot(str(path))
