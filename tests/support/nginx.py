"""A real nginx on loopback."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server { listen 127.0.0.1:%d; %s }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def nginx(folder, port, locations):
    if not NGINX:
        pytest.skip("nginx is not installed")
    (config := folder / "nginx.conf").write_text(CONFIG % (port, locations), encoding="utf-8")
    with subprocess.Popen([NGINX, "-p", folder, "-c", config, "-e", "stderr"]) as process:
        try:
            # It writes this file once it is listening.
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None
                time.sleep(0.05)
            yield
        finally:
            process.terminate()
