"""`tools.phones`, under a second name. A browser trusts 127.0.0.1 like HTTPS, and this no more than a home network."""

import runpy

from game.phones import site

if __name__ == "__main__":
    site.LOOPBACK_NAMES.append("table.test")
    runpy.run_module("tools.phones", run_name="__main__")
