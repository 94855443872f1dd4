"""`scuffle table`, the players' phones, and the reminder to make a backup."""

WORDS = {
    "table.serving": "The table is at {url} (Ctrl-C stops the server).",
    "table.sharing": "Players on this network can join at {address}. The page shows their QR code and link.",
    "table.other_addresses": "If the phones cannot connect, give --address with another of this machine's: {addresses}",
    "table.no_network": (
        "This machine is on no private network, so the players' link will work only here. Join a Wi-Fi network and "
        "start again, or give --address."
    ),
    "table.refused.elsewhere": "Scuffle answers only its own pages, at its own address.",
    "table.refused.gm_only": "This page is the GM's. To join the game, scan the QR code on the GM's screen.",
    "error.cannot_serve": "Cannot listen at {address}, port {port}: {cause}.",
    "error.cannot_serve.port_in_use": (
        "Port {port} is in use. If Scuffle is running already, open {url} or stop it. Otherwise give --port, and note "
        "that the browser keeps a separate fight and library for each port."
    ),
    "error.cannot_serve.not_built": "The page is not built yet: run `make table` in Scuffle's folder.",
    "error.cannot_serve.no_page": (
        "This install has no page: install a release's wheel, or install Node.js 20.19 or later and make, and then "
        "install Scuffle again."
    ),
    "ui.given.known": "You have opened {name} here before, so your current fight goes on.",
    "ui.given.again": "Open it afresh",
    "ui.backup.reminder": (
        "Your library is kept only in this browser, which may clear it. Safari may do so after a week without a visit."
    ),
    "ui.phones": "Phones",
    "ui.phones.count": "Phones: {count}",
    "ui.phones.title": "Players' phones",
    "ui.phones.how": "Players scan the code or open the link, and pick an investigator. Then you admit them.",
    "ui.phones.trust": "They must be on your Wi-Fi. The link is plain http, so use a network that you trust.",
    "ui.phones.qr": "The QR code of the players' link",
    "ui.phones.dice": "Players type in their own real dice",
    "ui.phones.new_link": "Remove everyone and make a new link",
    "ui.phones.show": "Show only the code",
    "ui.phones.back": "Back to the GM's page",
    "ui.phones.hide": "Hide",
    "ui.phones.online": "connected",
    "ui.phones.offline": "not connected",
    "ui.phones.remove": "Remove",
    "ui.phones.asks": "Phone {code} asks to play {name}.",
    "ui.phones.asks_instead": "Phone {code} asks to play {name}, in place of the phone that does now.",
    "ui.phones.asks_tv": "Device {code} asks to show the players' screen.",
    "ui.phones.admit": "Admit",
    "ui.phones.refuse": "Refuse",
    "ui.phones.no_server": "The phones are cut off. Run `scuffle table --share` again, and they will rejoin.",
    "ui.phones.other_tab": "The phones follow another tab.",
    "ui.phones.take": "Use this tab",
    "ui.phone.pick": "Who do you play?",
    "ui.phone.no_names": "The investigators will appear here when the GM starts a fight.",
    "ui.phone.as_tv": "Use this device as the table's screen",
    "ui.phone.asking": "Waiting for the GM to admit you",
    "ui.phone.code": "The GM sees this number:",
    "ui.phone.refused": "The GM did not admit you. Ask them, then pick again.",
    "ui.phone.removed": "The GM has removed this device from the table.",
    "ui.phone.change": "Change investigator",
    "ui.phone.your_move": "Your move",
    "ui.phone.absent": "{name} is not in this scene. You can watch, or change your investigator.",
    "ui.phone.connecting": "Connecting to the table…",
    "ui.phone.no_gm": "Waiting for the GM's page…",
    "ui.phone.wrong_key": "This link is out of date or incomplete. Scan the GM's QR code again.",
    "ui.phone.full": "Too many devices are connected to this table. Close one, and this one will join.",
    "ui.phone.too_fast": "This device sent too many messages. It will rejoin in a moment.",
    "ui.phone.too_long": "That is too long to send.",
    "ui.phone.moved_on": "The fight has moved on since that tap. Look at the log before you try again.",
    "ui.phone.not_admitted": "The GM has not admitted this device.",
    "ui.phone.failed": "The GM's page could not do that. Ask the GM.",
}
