"""`tableside doctor`"""

from typing import TYPE_CHECKING

import click

from companion.addresses import DEFAULT_PORT, EVERY_INTERFACE, Listening
from companion.cli.common import Console, with_console
from companion.errors import Refusal
from companion.words import messages

if TYPE_CHECKING:
    from companion.diagnostics import Finding

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command("doctor")
@click.option("--host", default=EVERY_INTERFACE, help="As you give it to serve.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--camera", type=click.IntRange(0, 99), default=0, help="The webcam to try.")
@click.option("--no-camera", is_flag=True, help="Leave the webcam alone.")
@with_console
def command(console: Console, host: str, port: int, camera: int, no_camera: bool) -> None:
    """Check this computer, and say how to mend what is wrong."""
    from companion import diagnostics

    def waiting() -> None:
        console.warn("webcam.waiting")

    listening = Listening(host, port)
    topics = {
        "data": diagnostics.data_folder(console.data),
        "address": diagnostics.address(console.data, listening),
        "ports": diagnostics.free_ports(console.data, listening),
        "decoders": diagnostics.decoders(),
        **({} if no_camera else {"camera": diagnostics.camera(camera, waiting)}),
    }
    console.say("doctor.title")
    faults = 0
    for topic, findings in topics.items():
        if not console.json:
            click.secho("\n" + console.words(f"doctor.topic.{topic}"), bold=True)
        for finding in findings:
            _report(console, topic, finding)
            faults += finding.status == "fault"
    click.echo(err=console.json)
    console.say("doctor.faults" if faults else "doctor.all-well", n=faults)
    console.status = 1 if faults else 0


def _report(console: Console, topic: str, finding: "Finding") -> None:
    values = {
        name: value.message(console.lang) if isinstance(value, Refusal) else value
        for name, value in finding.values.items()
    }
    message = console.words(f"doctor.found.{finding.code}", **values)
    # A refusal's own words hold its remedy.
    remedy = f"doctor.mend.{finding.code}"
    mend = console.words(remedy) if remedy in messages() else None
    if console.json:
        answer = {"check": topic, "status": finding.status, "code": finding.code}
        console.emit({**answer, "message": message, "mend": mend})
        return
    status = click.style(console.words(f"doctor.{finding.status}"), _COLOURS[finding.status])
    click.echo(f"  [{status}] {message}" + (f"\n      -> {mend}" if mend else ""))
