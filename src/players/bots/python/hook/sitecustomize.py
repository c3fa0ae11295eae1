"""Makes `python bot.py` a fork server, which never gets as far as bot.py itself.

Python imports this module while it starts. The import returns only in a forked child, where Python
then runs the bot as it would in any new process, with no frame of Ergon's under it.
"""

import os
import sys


def _serve() -> None:
    # Before Python 3.10, a second import of atexit would forget what was registered with the first.
    loaded = {*sys.modules, "atexit"}
    from ergon_fork_server import ForkServer

    server = ForkServer()
    for name in set(sys.modules) - loaded:
        del sys.modules[name]
    _leave_the_path()
    _give_way()
    server.serve()


def _leave_the_path() -> None:
    folder = os.path.dirname(__file__)
    sys.path.remove(folder)
    del sys.path_importer_cache[folder]
    _, *rest = os.environ.pop("PYTHONPATH").split(os.pathsep)
    if rest:
        os.environ["PYTHONPATH"] = os.pathsep.join(rest)


def _give_way() -> None:
    """Imports the module of this name that Python would have found, if there is one."""
    del sys.modules[__name__]
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise


try:
    _serve()
except BaseException as error:
    # Python would go on to run the bot.
    os.write(2, f"Ergon could not start it: {error!r}\n".encode())
    os._exit(os.EX_SOFTWARE)
if __name__ not in sys.modules:
    raise ImportError(name=__name__)
