"""Refuses any look-up of, or connection to, another computer, before anything is sent.

conftest.py imports it, and puts this folder on PYTHONPATH so that each Python a test starts does
too. A refusal may be swallowed, so it is also written to the file named by $REFUSED_CALLS.

Native code is not seen. So OpenCV still opens a stream address given to `watch`, and onnxruntime's
telemetry has a test of its own.
"""

import os
import sys

# Where each audit event has its host, or its address.
PLACES = {
    "socket.bind": 1,
    "socket.connect": 1,
    "socket.sendmsg": 1,
    "socket.sendto": 1,
    "socket.getaddrinfo": 0,
    "socket.gethostbyaddr": 0,
    "socket.gethostbyname": 0,
    "socket.getnameinfo": 0,
}
OURS = {None, "", "localhost", "127.0.0.1", "::1", "0.0.0.0", "::"}


def refuse_other_computers(event, args):
    if event not in PLACES:
        return
    place = args[PLACES[event]]
    if PLACES[event] == 1 and not isinstance(place, tuple):
        return  # a socket file, or a socket that is already connected
    host = place[0] if isinstance(place, tuple) else place
    if host not in OURS:
        call = f"{event} {host}"
        with open(os.environ["REFUSED_CALLS"], "a", encoding="utf-8") as log:  # noqa: PTH123
            log.write(call + "\n")
        raise PermissionError(f"A test may not reach another computer: {call}")


sys.addaudithook(refuse_other_computers)
