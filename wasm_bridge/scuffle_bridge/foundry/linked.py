"""A fight that is linked to a Combat, during one request: its session, with the log, cards and ammunition."""

from dataclasses import dataclass, replace

from scuffle.dice import FixedDice
from scuffle.errors import ScuffleError
from scuffle.model import Entry, Fighter, State, public
from scuffle.session import GM, Session, Viewer
from scuffle.words import say
from scuffle_bridge.foundry import ammunition, own_dice, privacy
from scuffle_bridge.foundry.record import CARDS_OWED, LOG_LENGTH, Card, Moment, Record
from scuffle_bridge.foundry.snapshot import Json, Sender, Snapshot

_WORTH_A_CARD = {
    "attack", "damage", "heal", "test", "flee", "contest", "charge", "wrestle", "surrender", "act", "switch",
    "scare", "ambush", "effect", "end_effect", "pay", "refresh", "next", "aid", "rest",
}  # fmt: skip
# Who is said to have sent the commands that follow from edits to sheets and the tracker.
NOBODY = Sender("", gm=True)
# Stands for what every player may know.
PLAYERS = Sender("", gm=False)


class DieNeeded(Exception):
    """The host must roll one more die, and ask again."""


@dataclass(frozen=True)
class Rolled:
    """`roll` is Foundry's own Roll as JSON, for the card."""

    face: int
    roll: str


class LinkedFight:
    def __init__(self, snapshot: Snapshot, record: Record, dice: list[Rolled], card_id: str) -> None:
        self.snapshot, self.record = snapshot, record
        self.notices: list[str] = []
        self.resolved: list[Json] = []
        # Presses in the tracker that came to nothing: whose, and why.
        self.refusals: list[Json] = []
        # The commands that no longer fit in the record's log.
        self.aged: list[Moment] = []
        self._dice, self._card_id = dice, card_id

    @property
    def state(self) -> State:
        return self.record.state

    def _session(self) -> Session:
        return Session(self.state, None, (), self.record.done, self.record.undone, self.snapshot.metres)

    def fighter_of(self, combatant_id: str) -> Fighter | None:
        return next((fighter for fighter in self.state.fighters.values() if fighter.id == combatant_id), None)

    def owners(self, fighter: Fighter | None) -> list[str]:
        combatant = self.snapshot.by_id.get(fighter.id or "") if fighter else None
        return combatant.owners if combatant else []

    def viewer(self, sender: Sender) -> Viewer:
        return GM if sender.gm else self._player(self.state.fighters, sender.id)

    def _player(self, fighters: dict[int, Fighter], user: str = "") -> Viewer:
        sees = [key for key, fighter in fighters.items() if self.owners(fighter) or not self.is_hidden(fighter)]
        numbers = self.snapshot.settings.foe_numbers
        knows = [key for key in sees if numbers or fighters[key].side == "investigators" or self.owners(fighters[key])]
        plays = tuple(key for key in sees if user in self.owners(fighters[key]))
        return Viewer(False, tuple(sees), tuple(knows), plays, len(sees) == len(fighters), len(knows) == len(fighters))

    def is_hidden(self, fighter: Fighter) -> bool:
        known = self.snapshot.by_id.get(fighter.id or "") or self.record.links.get(fighter.id or "")
        return known.hidden if known else fighter.id in self.record.gone_unseen

    def play(self, command: Json, sender: Sender = NOBODY) -> None:
        before, session, record = self.state, self._session(), self.record
        if record.own_dice:
            trial = self._session()
            trial.play(command, self.viewer(sender))
            others = ((die.face, die.roll) for die in self._dice)
            self._dice = [Rolled(*die) for die in own_dice.dealt(trial, record.own_dice, others)]
        session.dice = dice = FixedDice(die.face for die in self._dice)
        events = session.play(command, self.viewer(sender))
        if session.state.pending and session.state.pending.kind == "die":
            raise DieNeeded
        used = len(self._dice) - len(list(iter(dice.roll, None)))
        rolled, self._dice = self._dice[:used], self._dice[used:]
        # Those whom the command has removed are still named in its events.
        moment = Moment.of(events, self._player(before.fighters | session.state.fighters))
        secret = privacy.secret_dice(self._session(), command, [die.face for die in rolled], moment)
        rolls = [die.roll for place, die in enumerate(rolled) if place not in secret]
        record.state, record.done, record.undone = session.state, [*session.history.done], [*session.history.undone]
        card = self._card(before, moment, rolls, sender)
        if card in record.cards:
            moment.audience = {"public": None, "blind": []}.get(card.mode, [card.sender])
        self._keep_private(card, moment, sender, is_answer=bool(before.pending))
        log = [*record.log, moment]
        self.aged, record.log = self.aged + log[:-LOG_LENGTH], log[-LOG_LENGTH:]
        if any(event["type"] == "rest" and event["case"] for event in events):
            self.notices.append(say("foundry.case_untouched", self.snapshot.settings.lang))
        opening = record.open_command if before.pending and not _travel(events) else None
        record.open_command, record.open_card = (opening or command, card) if self.state.pending else (None, None)
        if not self.state.pending:
            record.own_dice = None
            self.resolved.append({"command": opening or command, "events": [*map(public, card.events)]})

    def _keep_private(self, card: Card, moment: Moment, sender: Sender, *, is_answer: bool) -> None:
        record = self.record
        if travel := _travel(moment.events):
            privacy.keep_to_witnesses(record, moment, travel)
            return
        if moment.audience is not None:
            owners = {key: self.owners(fighter) for key, fighter in self.state.fighters.items()}
            moment.asides = privacy.asides(card, moment, sender, owners)
            record.cards += privacy.aside_cards(moment, self._card_id, self.state.revision)
        privacy.note_witnesses(record, moment, is_answer=is_answer)

    def retract(self) -> None:
        """Take the latest command back, leaving no trace in the log or the undo history."""
        record, session = self.record, self._session()
        session.play({"do": "undo"})
        change = session.history.undone.pop()
        record.state, record.done = session.state, [*session.history.done]

        def is_other(events: list[Entry]) -> bool:
            return not any(change.first_seq <= event["seq"] <= change.last_seq for event in events)

        record.log = [moment for moment in record.log if is_other(moment.events)]
        self.resolved = [each for each in self.resolved if is_other(each["events"])]

    def put_pools(self, key: int, pools: dict[str, int]) -> None:
        """With no command, so only for what the command that goes with it accounts for."""
        fighter = self.state.fighters[key]
        self.state.fighters[key] = replace(fighter, pools=fighter.pools | pools)

    def try_to_play(self, command: Json) -> bool:
        """For commands that no person typed: a refusal is a notice for the GM."""
        try:
            self.play(command)
        except ScuffleError as error:
            self.notices.append(error.message(self.snapshot.settings.lang))
            return False
        return True

    def _card(self, before: State, moment: Moment, rolls: list[str], sender: Sender) -> Card:
        """A command and its answers share one card."""
        record, travel = self.record, _travel(moment.events)
        card = record.open_card if before.pending and not travel else None
        # A message id has 16 characters, and one request may play several commands.
        card = card or Card(f"{self._card_id[:12]}{self.state.revision % 10_000:04}", sender.id, sender.mode)
        card.serial, card.moments, card.rolls = card.serial + 1, [*card.moments, moment], card.rolls + rolls
        if travel:
            shots = record.shots.get(travel["first_seq"])
            ammunition.use(record, shots or [], -1 if travel["type"] == "undo" else 1)
        elif any(event["type"] in _WORTH_A_CARD for event in card.events):
            shots, empty_guns = ammunition.fire(self.snapshot, record, before, moment.events)
            record.shots.setdefault(record.done[-1].first_seq, []).extend(shots)
            card.empty_guns += [(one.name, gun, one.key in moment.players.knows) for one, gun in empty_guns]
        else:
            shots = None
        if shots is not None:
            record.cards = [*(other for other in record.cards if other.id != card.id), card][-CARDS_OWED:]
        return card


def _travel(events: list[Entry]) -> Entry | None:
    return next((event for event in events if event["type"] in ("undo", "redo")), None)
