"""`larpref hub` in a process of its own, on loopback, for browsers to join."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

from tests.browser.driver import ROOT


class LiveHub:
    def __init__(self, data):
        self.data, self.port, self.process = data, 0, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        command = self._command("hub", "--port", str(self.port), "--no-screens")
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        self.port = urlsplit(re.search(r"http://\S+", self.process.stdout.readline())[0]).port
        return self

    def kill(self):
        if self.process is not None:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def run(self, *arguments):
        return subprocess.check_output(self._command(*arguments), cwd=ROOT, text=True)

    def invite(self, role):
        return re.search(r"LARPREF1-\w+", self.run("invite", "--role", role, "--url", self.url))[0]

    def _command(self, *arguments):
        return [sys.executable, "-m", "larpref", *arguments, "--data", str(self.data)]


def join(phone, code, name):
    phone.goto("/codes")
    phone.fill("Code reçu", code)
    phone.tap("Lire le code")
    phone.fill("Votre nom", name)
    phone.tap("Rejoindre le jeu")
    phone.see(re.compile(r"Hub.:.connecté"))
