from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scuffle.words import say
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json, warn

if TYPE_CHECKING:
    from scuffle_cli.table.server import Site


def _address(_context: click.Context, _parameter: click.Parameter, text: str | None) -> str | None:
    from ipaddress import IPv4Address

    with suppress(ValueError):
        if text is None or not IPv4Address(text).is_unspecified:
            return text
    raise click.BadParameter("give one of this machine's addresses, such as 192.168.1.20.")


async def _serve(site: "Site", others: list[str], opens: bool, as_json: bool, lang: str) -> None:
    import asyncio
    import threading
    import webbrowser

    from scuffle_cli.table.server import serving

    async with serving(site):
        if as_json:
            print_json({"url": site.url, "shared_at": site.shared_at})
        else:
            click.echo(say("table.serving", lang, url=site.url))
            if site.shared_at:
                click.echo(say("table.sharing", lang, address=site.shared_at))
        if others:
            warn(say("table.other_addresses", lang, addresses=others))
        if opens:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[site.url], daemon=True).start()
        await asyncio.Event().wait()


@click.command("table")
@click.argument("file", required=False)
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=8000,
    metavar="N",
    help="Default: 8000. The browser keeps a separate fight and library for each port.",
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option("--share", is_flag=True, help="Let players join from their phones, on a network that you trust.")
@click.option("--address", callback=_address, metavar="IP", help="Share at this one of the machine's addresses.")
@reporting
def command(
    file: str | None, port: int, no_open: bool, share: bool, address: str | None, as_json: bool, lang: str
) -> None:
    """Open the page in the browser, on FILE if one is given.

    \b
    Examples:
      scuffle table
      scuffle table examples/horror.json --share
    """
    import asyncio

    from scuffle_cli.files import read_file
    from scuffle_cli.table.network import LOOPBACK, private_addresses
    from scuffle_cli.table.page import built_page
    from scuffle_cli.table.server import Site

    given = None if file is None else (Path(file).name, read_file(file))
    page, others = built_page(), list[str]()
    if share and not address:
        address, *others = private_addresses() or [LOOPBACK]
        if address == LOOPBACK:
            warn(say("table.no_network", lang))
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(Site(page, port, address, given), others, not no_open, as_json, lang))
