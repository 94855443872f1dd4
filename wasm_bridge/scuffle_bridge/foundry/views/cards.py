"""The chat cards, worded in every language so that each reader sees their own.

A message outlives the combat, and Foundry sends even a whisper to every client. So a card holds the players' text
alone, and the GM's text is a page on the Combat.
"""

from scuffle import present
from scuffle.model import State
from scuffle.words import LANGUAGES, say
from scuffle_bridge.foundry.play import privacy
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.record import Card
from scuffle_bridge.foundry.world.snapshot import Json


def _texts(card: Card, state: State, *, gm: bool) -> dict[str, list[str]]:
    events = [event for one in card.moments if gm or not one.secret for event in privacy.told(one, state, gm=gm)]
    short = [(name, gun) for name, gun, is_known in card.empty_guns if gm or is_known]
    return {
        f"{'gm' if gm else 'players'}.{lang}": [
            *(line["text"] for line in present.lines(events, lang) if line["type"] != "round"),
            *(say("foundry.empty_gun", lang, name=name, weapon=gun) for name, gun in short),
        ]
        for lang in LANGUAGES
    }


def to_post(fight: LinkedFight) -> list[Json]:
    record, writes = fight.record, []
    record.cards = [card for card in record.cards if fight.snapshot.posted.get(card.id, 0) < card.serial]
    for card in record.cards:
        fight.pages.file(f"card{card.id}", _texts(card, fight.state, gm=True))
        texts = _texts(card, fight.state, gm=False)
        is_for_players = bool(texts["players.en"])
        # Foundry shows everyone a box for each die of a whisper, so their number must not tell a hit from a miss.
        rolls = card.rolls if card.mode == "public" else card.rolls[:1]
        # A message is shown to its author, for whom this one would be blank.
        is_gms_alone = card.mode == "public" and not is_for_players
        writes.append(
            {
                "kind": "card",
                "id": card.id,
                "serial": card.serial,
                "texts": texts,
                "rolls": rolls if is_for_players else [],
                "sender": "" if is_gms_alone else card.sender,
                "mode": "gm" if is_gms_alone else card.mode,
            }
        )
    return writes
