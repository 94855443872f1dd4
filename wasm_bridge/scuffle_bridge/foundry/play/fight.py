"""A fight that is linked to a Combat, during one request. It plays commands, and keeps their log, cards and undo."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.model import Entry, Fighter, State, public
from scuffle.session import GM, Session, Viewer
from scuffle.words import LANGUAGES, say
from scuffle_bridge.foundry.play import ammunition, privacy, sheet_dice
from scuffle_bridge.foundry.record.history import History, UndoEntry
from scuffle_bridge.foundry.record.pages import Pages
from scuffle_bridge.foundry.record.record import Card, Moment, Record
from scuffle_bridge.foundry.world.snapshot import Json, Sender, Snapshot

# A command has a card unless these are all the events that it makes.
_HOUSEKEEPING = {
    "set", "rules", "join", "remove", "move", "last", "interrupt", "pass", "give", "drop", "gunpoint", "released",
    "wound", "dropped", "surprised", "mind", "round", "winner", "warning",
}  # fmt: skip
# Only a chat that keeps refusing cards lets them pile up.
_CARDS_KEPT = 30
# Who is said to have sent the commands that follow from edits to sheets and the tracker.
NOBODY = Sender("", gm=True)
# Stands for what every player may know.
PLAYERS = Sender("", gm=False)


class DieNeeded(Exception):
    """The host must roll one more die, and ask again."""


class LinkedFight:
    """`stem` is a random id of the host's for this request. Cards, pages and writes take their ids from it.

    Each of `dice` has its `face`, and Foundry's own `roll` as JSON, for the card.
    """

    def __init__(self, snapshot: Snapshot, record: Record, pages: Pages, dice: list[Json], stem: str) -> None:
        self.snapshot, self.record, self.pages, self.stem = snapshot, record, pages, stem
        self.history = History(record, pages)
        self.notices: list[Json] = []
        self.resolved: list[Json] = []
        # The card of a command whose last question was answered in this request.
        self.answered: Card | None = None
        self._dice = iter(dice)

    @property
    def state(self) -> State:
        return self.record.state

    def session(self) -> Session:
        """With no dice, and with only the commands that one undo or redo would reach."""
        done, undone = ([entry.change] if entry else [] for entry in (self.history.to_undo, self.history.to_redo))
        return Session(self.state, None, (), done, undone, self.snapshot.metres)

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
        # One who is hidden (H8) may have a token that is still to be made, or to be hidden.
        sees_all = len(sees) == len(fighters) and all(self.owners(one) for one in fighters.values() if one.hidden)
        return Viewer(False, tuple(sees), tuple(knows), plays, sees_all, sees_all and len(knows) == len(fighters))

    def is_hidden(self, fighter: Fighter) -> bool:
        key, record = fighter.id or "", self.record
        known = self.snapshot.by_id.get(key) or record.links.get(key) or record.gone.get(key)
        # A token that follows its fighter (H8) is still hidden for a moment after they have been revealed.
        is_revealed = key in record.links and record.links[key].synced.get("hidden") and not fighter.hidden
        return bool(known and known.hidden and not is_revealed)

    def tell(self, words: Callable[[str], str], user: str = "") -> None:
        """A notice for one user, or else for every GM. It is in every language, since theirs is not known here."""
        self.notices.append({"user": user, "texts": {lang: words(lang) for lang in LANGUAGES}})

    def notify(self, key: str, **details: object) -> None:
        self.tell(lambda lang: say(key, lang, **details))

    def try_to_play(self, command: Json) -> Moment | None:
        """For commands that no person typed: a refusal is a notice for the GM."""
        try:
            return self.play(command)
        except ScuffleError as error:
            self.tell(error.message)
            return None

    def play(self, command: Json, sender: Sender = NOBODY) -> Moment:
        before, record = self.state, self.record
        session, rolls = self._roll_through(command, sender)
        # The command and its dice count as one.
        record.state = replace(session.state, revision=before.revision + 1)
        # An undo may bring back the id of a combatant whose token has been added to the tracker anew.
        for fighter in [one for one in self.state.fighters.values() if one.id in record.successors]:
            self.put(fighter.key, id=record.successors[str(fighter.id)])
        # Those whom the command has removed are still named in its events.
        moment = Moment.of(session.log, self._player(before.fighters | self.state.fighters))

        travel = next((event["type"] for event in moment.events if event["type"] in ("undo", "redo")), None)
        is_answer = bool(before.pending and not travel)
        # A command and its answers share one card. A message id has 16 characters.
        card = is_answer and record.open_card
        card = card or Card(f"{self.stem[:12]}{self.state.revision % 10_000:04}", sender.id, sender.mode)
        card.moments.append(moment)
        card.rolls += privacy.dice_in_sight(moment, before, rolls)
        entry = self._travel(session, forward=travel == "redo") if travel else self._enter(session, before, card)
        if entry.had_card:
            self.post(card)
            moment.audience = {"public": None, "blind": []}.get(card.mode, [card.sender])
        if not travel:
            self._note_who_saw(entry, card, sender, is_answer=is_answer)
        elif entry.witnesses is not None:
            moment.audience, moment.secret = entry.witnesses, True
        if moment.events:
            self.history.log(moment, self.stem)
        self._conclude((is_answer and record.open_command) or command, card, is_answer=is_answer)
        return moment

    def _roll_through(self, command: Json, sender: Sender) -> tuple[Session, list[tuple[int, str]]]:
        """The session after the command, and each roll that it used, with the `seq` of the event that followed."""
        session, own, rolls = self.session(), self.record.own_dice, []
        session.play(command, self.viewer(sender))
        while session.state.pending and session.state.pending.kind == "die":
            if not (die := (own and sheet_dice.take(session.state, own)) or next(self._dice, None)):
                raise DieNeeded
            rolls.append((session.state.seq + 1, die["roll"]))
            session.play({"do": "die", "face": die["face"]})
        return session, rolls

    def _travel(self, session: Session, *, forward: bool) -> UndoEntry:
        left = self.history.to_redo if forward else self.history.to_undo
        assert left
        entry = replace(left, change=(session.history.done if forward else session.history.undone)[-1])
        self.history.step(entry, forward=forward)
        ammunition.travel(self.record, entry, forward=forward)
        return entry

    def _enter(self, session: Session, before: State, card: Card) -> UndoEntry:
        """An answer is undone with its command, so the two share an entry."""
        change, moment = session.history.done[-1], card.moments[-1]
        if before.pending and (opened := self.history.to_undo):
            self.history.amend(entry := replace(opened, change=change))
        else:
            self.history.add(entry := UndoEntry(change))
        entry.had_card = any(event["type"] not in _HOUSEKEEPING for event in card.events)
        for shot, short in ammunition.fire(self.snapshot, self.record, before, moment.events):
            entry.shots.append(shot)
            if short:
                is_known = short["keys"]["fighter"] in moment.players.knows
                card.empty_guns.append((short["fighter"], short["weapon"], is_known))
        return entry

    def _note_who_saw(self, entry: UndoEntry, card: Card, sender: Sender, *, is_answer: bool) -> None:
        moment = card.moments[-1]
        if entry.had_card:
            owners = {key: self.owners(fighter) for key, fighter in self.state.fighters.items()}
            hidden = privacy.hidden_parts(moment, self.state, owners)
            moment.asides = privacy.asides(card, moment, sender, owners) | hidden
            self.record.cards += privacy.aside_cards(moment, owners, self.stem, self.state.revision)
        entry.witnesses = privacy.witnesses(moment, self.state, entry.witnesses if is_answer else [])

    def _conclude(self, command: Json, card: Card, *, is_answer: bool) -> None:
        record = self.record
        record.open_command, record.open_card = (command, card) if self.state.pending else (None, None)
        if not self.state.pending:
            record.own_dice, self.answered = None, card if is_answer else self.answered
            self.resolved.append({"command": command, "events": [*map(public, card.events)]})
        if any(event["type"] == "rest" and event["case"] for event in card.moments[-1].events):
            self.notify("foundry.case_untouched")

    def post(self, card: Card) -> None:
        """Has the card posted, or brought up to date."""
        card.serial += 1
        self.record.cards = [*(other for other in self.record.cards if other.id != card.id), card][-_CARDS_KEPT:]

    def retract(self) -> None:
        """Takes the latest command back, leaving no trace in the log or the undo history."""
        session = self.session()
        undone: list[Entry] = session.play({"do": "undo"})
        change = session.history.undone[-1]
        self.record.state = session.state
        self.record.retracted += change.last_seq - change.first_seq + 1 + len(undone)
        self.history.erase(change)

    def put(self, key: int, **values: Any) -> None:
        """Changes a fighter with no command, and so with no event and no undo."""
        fighters = self.state.fighters
        self.record.state = replace(self.state, fighters=fighters | {key: replace(fighters[key], **values)})
