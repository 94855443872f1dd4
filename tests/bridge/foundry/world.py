"""A small Foundry world that sends the `foundry` op its snapshots and applies its writes, as runner.js does."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from scuffle_bridge import handle
from tests.bridge.actors.sheets import GUN, ability, actor, weapon

GM = "gm"
SHOT = {"do": "attack", "target": "Thug", "spend": 2}
PASS, UNDO, REDO = ({"do": do} for do in ("pass", "undo", "redo"))


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


@dataclass
class Token:
    """Linked tokens share `actor`, `statuses` and `sheet`."""

    name: str
    actor: dict | None
    owners: list = field(default_factory=list)
    hidden: bool = False
    defeated: bool = False
    statuses: list = field(default_factory=list)
    at: float | None = None
    id: str = ""
    sheet: str = ""
    token: str = ""
    settling: bool = False
    refused: bool = False
    editors: dict = field(default_factory=dict)
    in_later_fight: bool = False

    def __post_init__(self):
        self.id = self.id or f"c-{self.name}"
        self.sheet = self.sheet or f"sheet-{self.id}"
        self.token = self.token or f"token-{self.id}"

    def item(self, name):
        return next(item["system"] for item in self.actor["items"] if item["name"] == name)

    def pool(self, name="Health"):
        return self.item(name)["pool"]

    def ammo(self, name="Pistol"):
        return self.item(name)["ammo"]["value"]


def gun(name="Pistol", damage=0, **fields):
    return weapon(name, "Shooting", damage, **deepcopy(GUN) | fields)


def pc(name, owner, *weapons, shooting=8, **fields):
    items = [ability("Shooting", shooting), ability("Scuffling", 6), ability("Athletics", 4), *(weapons or [gun()])]
    return Token(name, actor(*items, name=name, kind="pc", health=10), [owner], **fields)


def foe(name, *weapons, shooting=4, health=7, **fields):
    items = [ability("Shooting", shooting), ability("Scuffling", 2), *(weapons or [gun()])]
    return Token(name, actor(*items, name=name, health=health), **fields)


def party():
    """In their order of action."""
    return [pc("Ann", "ann"), pc("Bob", "bob", shooting=6), foe("Thug"), foe("Brute", shooting=3)]


class World:
    def __init__(self, *tokens, units="m", **settings):
        self.tokens, self.units, self.settings = list(tokens or party()), units, settings
        self.tracker = {"type": "classic", "round": 0, "turn": None, "rounds": [{"turns": [], "turnIndex": None}]}
        self.record, self.cards, self.notices, self.resolved = None, {}, [], []
        self.faces, self.serials = [], count()
        # Tokens whose combatants were deleted, and the name of each status that was written.
        self.off_tracker, self.status_names = [], {}
        self.ways_out, self.opening, self.closed, self.earlier = "{}", "{}", False, {}

    def __getitem__(self, name):
        return next(token for token in self.tokens if name in (token.name, token.id))

    def start(self, **request):
        self.send({"kind": "start", **request})
        return self

    def snapshot(self):
        acting = self.stored.get("acting") if self.record else None
        origin = next((token.at for token in self.tokens if token.id == acting), None)
        combatants = [
            {name: value for name, value in vars(token).items() if name != "at"}
            | {"actor": json.dumps(token.actor), "base": token.actor and token.actor["name"]}
            | {"distance": None if None in (origin, token.at) else abs(token.at - origin)}
            for token in self.tokens
        ]
        posted = {key: card["serial"] for key, card in self.cards.items()}
        shown = {"tracker": self.tracker, "combatants": combatants, "settings": self.settings, "units": self.units}
        shown["restorable"] = [token.id for token in self.off_tracker]
        shown |= {"opening": self.opening, "closed": self.closed}
        return shown | {"record": self.record, "posted": posted, "ways_out": self.ways_out}

    def ask(self, request, user=GM, mode="public", lang="en"):
        """Rolls each die that is asked for: the next of `faces`, or else a 3."""
        envelope = {"op": "foundry", "lang": lang, "snapshot": self.snapshot(), "request": request, "dice": []}
        envelope |= {"sender": {"id": user, "gm": user == GM, "mode": mode}, "card_id": f"{next(self.serials):012}"}
        while (reply := json.loads(handle(json.dumps(envelope)))).get("need_die"):
            face = self.faces.pop(0) if self.faces else 3
            envelope["dice"].append({"face": face, "roll": json.dumps({"total": face})})
        if "error" in reply:
            assert reply["error"]["code"] not in ("internal", "bad_save"), reply
            raise Refused(reply["error"])
        return reply

    def store(self, reply):
        self.record = reply.get("record") or self.record
        self.earlier |= reply.get("earlier", {})
        if update := reply.get("tracker"):
            self.tracker |= {"round": update["round"], "turn": update["turn"], **update.get("system", {})}
        self.notices += [refusal["texts"]["en"] for refusal in reply.get("refusals", ())]
        self.notices += reply.get("notices", [])
        self.resolved += reply.get("resolved", [])
        return reply

    def write(self, write):
        if write["kind"] == "card":
            self.cards[write["id"]] = write
            return
        if write["kind"] == "combatant":
            self.put_back(write["id"], write["id"])
            return
        token = self[write["combatant"]]
        if write["kind"] == "bars":
            for bar, values in write["bars"].items():
                token.actor["system"]["resources"][bar] |= values
        elif write["kind"] == "defeated":
            token.defeated = write["on"]
        elif write["kind"] == "status":
            self.status_names[write["status"]] = write.get("name") or self.status_names.get(write["status"])
            token.statuses[:] = sorted({*token.statuses} - {write["status"]} | {*[write["status"]] * write["on"]})
        elif write["kind"] == "token_name":
            token.name = write["name"]
        elif write["kind"] in ("corrections", "carried"):
            token.actor.setdefault("flags", {}).setdefault("scuffle", {})[write["kind"]] = write["value"]
        for update in write.get("updates", ()):
            system = next(item["system"] for item in token.actor["items"] if item["_id"] == update["_id"])
            for path, value in update.items():
                if path == "system.ammo.value":
                    system["ammo"]["value"] = value
                elif path != "_id":
                    system[path.removeprefix("system.")] = value
            if system.get("linkToResource") and "system.pool" in update:
                system["pool"] = max(system["min"], min(system["pool"], system["rating"]))

    def sync(self):
        """Fails unless it comes to rest, with nothing left to store or write."""
        written = []
        for _ in range(4):
            reply = self.store(self.ask({"kind": "sync", "written": written}))
            written = reply.get("writes", [])
            for write in written:
                self.write(write)
            if not (written or reply.get("record") or reply.get("tracker")):
                return self
        raise AssertionError(f"Still writing: {written or reply}")

    def send(self, request, user=GM, *, sync=True, **options):
        reply = self.store(self.ask(request, user, **options))
        if "record" not in reply:
            for write in reply.get("writes", ()):
                self.write(write)
        elif sync:
            self.sync()
        return reply

    def play(self, command, *faces, user=GM, **options):
        self.faces = list(faces)
        guard = {} if user == GM else {"revision": self.revision}
        return self.send({"kind": "command", "command": guard | command}, user, **options)

    def hurt(self, name, amount, *faces, **options):
        return self.play({"do": "damage", "targets": [name], "amount": amount}, *faces, **options)

    def preview(self, command, user=GM):
        return self.ask({"kind": "preview", "command": command}, user)["result"]

    @property
    def stored(self):
        return json.loads(self.record)

    @property
    def revision(self):
        return self.stored["state"].get("revision", 0)

    @property
    def view(self):
        return self.ask({"kind": "view"})["result"]

    def fighter(self, name):
        return self.view["fighters"][name]

    def entry(self, name):
        encounter = self.ask({"kind": "export"})["result"]["encounter"]
        sides = ("investigators", "opponents", "bystanders")
        return next(entry for side in sides for entry in encounter.get(side, ()) if entry["name"] == name)

    def show(self, user="ann", lang="en"):
        return self.ask({"kind": "show"}, user, lang=lang)["result"]

    def screen(self, user="ann"):
        return self.show(user)["screen"]

    def texts(self, viewer="players"):
        return [" ".join(card["texts"][f"{viewer}.en"]) for card in self.cards.values()]

    def shown_to_players(self):
        cards = [text for card in self.cards.values() for key, text in card["texts"].items() if "players" in key]
        return json.dumps([self.show(lang="en"), self.show(lang="ru"), cards], ensure_ascii=False)

    @property
    def turns(self):
        return self.tracker["rounds"][self.tracker["round"]]["turns"]

    @property
    def listed(self):
        """The tracker's names, and whose turn it shows."""
        names = [self[turn["combatantId"]].name for turn in self.turns]
        assert self.tracker["turn"] == self.tracker["rounds"][self.tracker["round"]]["turnIndex"]
        return names, None if self.tracker["turn"] is None else names[self.tracker["turn"]]

    def drag(self, *names):
        self.turns[:] = [{"combatantId": self[name].id} for name in names]
        self.sync()

    def press(self, forward=True, rounds=0):
        self.send({"kind": "step", "forward": forward, "round": self.tracker["round"] + rounds})

    def add(self, *tokens):
        self.tokens += tokens
        self.turns.extend({"combatantId": token.id} for token in tokens)
        self.sync()

    def delete(self, name, *, sync=True):
        self.turns.remove({"combatantId": self[name].id})
        self.off_tracker.append(self[name])
        self.tokens.remove(self[name])
        if sync:
            self.sync()

    def put_back(self, old_id, new_id):
        """Adds a token to the tracker again."""
        token = next(token for token in self.off_tracker if token.id == old_id)
        self.off_tracker.remove(token)
        token.id, token.defeated = new_id, False
        self.tokens.append(token)
        self.turns.append({"combatantId": new_id})

    def mark(self, name, mark, on):
        """By hand: the `defeated` field, or a status."""
        kind = "defeated" if mark == "defeated" else "status"
        self.write({"kind": kind, "combatant": name, "status": mark, "on": on})
        return self

    @property
    def out_of_step(self):
        return self.show(GM)["out_of_step"]

    def repair(self, found, how):
        assert how in found["repairs"]
        self.send({"kind": "repair", "fighter": found["fighter"], "about": found["about"], "how": how})
