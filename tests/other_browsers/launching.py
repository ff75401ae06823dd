"""Firefox and WebKit under WebDriver, each with a new profile and no way out but to the game's server."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.other_browsers.window import PATIENCE_S, Window
from tests.support.processes import free_port, is_listening, wait_until
from tests.support.programs import require_program

# Firefox is told that this name is loopback. It is not localhost, so it is as insecure as a server on a LAN.
LAN_HOST = "prism.lan"
# MiniBrowser opens at this size.
WIDTH, HEIGHT = 1024, 768


@contextmanager
def firefox(folder, port):
    options = webdriver.FirefoxOptions()
    options.binary_location = require_program("firefox-esr", "firefox", package="firefox-esr")
    geckodriver = require_program("geckodriver", package="geckodriver", debian=False)
    for argument in ("--headless", f"--width={WIDTH}", f"--height={HEIGHT}"):
        options.add_argument(argument)
    with ExitStack() as stack:
        preferences = {
            "network.dns.localDomains": LAN_HOST,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": stack.enter_context(refusing_port()),
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.no_proxies_on": LAN_HOST,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.trr.mode": 5,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        driver_port = free_port()
        command = [geckodriver, f"--port={driver_port}", "--websocket-port=0", f"--profile-root={folder}"]
        stack.enter_context(running(command, folder))
        yield Window(session(driver_port, options), f"http://{LAN_HOST}:{port}")


@contextmanager
def webkit(folder, port):
    webdriver_program = require_program("WebKitWebDriver", package="webkit2gtk-driver")
    debian_paths = map(str, sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    browser = require_program("MiniBrowser", *debian_paths, package="webkit2gtk-driver")
    with ExitStack() as stack:
        display = stack.enter_context(virtual_screen())
        proxy = f"--proxy=http://127.0.0.1:{stack.enter_context(refusing_port())}"
        command = [browser, "--automation", proxy, "--ignore-host=127.0.0.1"]
        inspector_port = free_port()
        inspector = f"127.0.0.1:{inspector_port}"
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1"}
        stack.enter_context(running(command, folder, WEBKIT_INSPECTOR_SERVER=inspector, **settings))
        wait_for_port(inspector_port)
        driver_port = free_port()
        stack.enter_context(running([webdriver_program, f"--port={driver_port}", f"--target={inspector}"], folder))
        yield WindowOnScreen(session(driver_port, webdriver.WebKitGTKOptions()), f"http://127.0.0.1:{port}", display)


class WindowOnScreen(Window):
    """WebKit's own screenshot command can hang, so its picture is taken from the screen."""

    def __init__(self, driver, origin, display):
        super().__init__(driver, origin)
        self._display = display

    def screenshot(self):
        # With no window manager the window is in the top left corner, and all that is not page is above the page.
        width, height, bottom = self.evaluate("[innerWidth, innerHeight, outerHeight]")
        return ImageGrab.grab((0, bottom - height, width, bottom), xdisplay=self._display)


@contextmanager
def running(command, home, **settings):
    """Run a program in a process group of its own, so that the processes it starts end with it."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "DBUS_"))}
    env |= {"HOME": str(home), **settings}
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def virtual_screen():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [require_program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def refusing_port():
    """A port that is ours but does not listen. As a proxy, it stops whatever a browser would send to its makers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def wait_for_port(port):
    wait_until(lambda: is_listening(port), f"port {port} listens", PATIENCE_S)


def session(port, options):
    """It is never asked to quit, which takes seconds: its processes are ended."""
    wait_for_port(port)
    direct = Proxy({"proxyType": ProxyType.DIRECT})
    config = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=2 * PATIENCE_S)
    return webdriver.Remote(RemoteConnection(client_config=config), options=options)
