"""`python -m ergon` is the whole `ergon` command line."""

import os
import subprocess
import sys

from ergon.errors import EngineError
from ergon.node import ergon_command

EXIT_BAD_SETUP = 2


def main() -> int:
    try:
        command = ergon_command(*sys.argv[1:])
    except EngineError as error:
        print(error, file=sys.stderr)
        return EXIT_BAD_SETUP
    if os.name == "posix":
        # Node takes this process over, so signals and the exit code need no relay.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
