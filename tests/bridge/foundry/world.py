"""A small Foundry world that sends the `foundry` op its snapshots and applies its writes, as runner.js does."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from functools import reduce
from itertools import count

from scuffle_bridge import handle
from tests.bridge.actors.sheets import GUN, ability, actor, weapon

GM = "gm"
_COMBATS = count()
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
    overwritten: dict = field(default_factory=dict)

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


POWERS = ["extra action", "venom", "seize initiative", {"name": "gaze", "cost": 1, "takes": {"shooting": 1}}]


def arm_with_powers(world, *names):
    """Turns on the combat options, makes mooks of these foes, and gives them powers that their sheets pay for."""
    for name in names:
        world[name].actor["items"].append(ability("Aberrance", 7))
    world["Ann"].item("Scuffling").update(rating=8, pool=8)
    world.settings["rules"] = world.settings.get("rules", {}) | {"combat_options": True}
    return world.start(corrections={world[name].id: {"mook": True, "traits": {"powers": POWERS}} for name in names})


def buying_points(random, name, other):
    """A command that buys something with points, or takes them."""
    power = random.choice(["extra action", "seize initiative", "evade", "jump in"])
    return random.choice(
        [
            {"do": "use", "power": power},
            {"do": "use", "power": power, "fighter": name},
            {"do": "use", "power": "gaze", "target": name},
            {"do": "shield", "target": other},
            {"do": "lose", "targets": [name], "ability": random.choice(["shooting", "aberrance"]), "points": 2},
            {"do": "reload"},
        ]
    )


class World:
    def __init__(self, *tokens, units="m", **settings):
        self.tokens, self.units, self.settings = list(tokens or party()), units, settings
        self.tracker = {"type": "classic", "round": 0, "turn": None, "rounds": [{"turns": [], "turnIndex": None}]}
        self.record, self.cards, self.notices, self.resolved = None, {}, [], []
        self.id, self.faces, self.serials = f"combat{next(_COMBATS)}", [], count()
        # Tokens whose combatants were deleted, and the name of each status that was written.
        self.off_tracker, self.status_names = [], {}
        self.ways_out, self.opening, self.closed, self.pages = "{}", "{}", False, {}
        # Tokens that were deleted from the map: the ids of their rows in the tracker, and those with a linked actor.
        self.tokenless, self.linked_actors = [], []
        # What was written to the actors in the sidebar that tokens are made from.
        self.sidebar = {}

    def __getitem__(self, name):
        return next(token for token in self.tokens if name in (token.name, token.id))

    def start(self, **request):
        self.send({"kind": "start", **request})
        return self

    @property
    def all_tokens(self):
        return [*self.tokens, *self.off_tracker, *self.linked_actors]

    def _sheet(self, uuid):
        return next((one for one in self.all_tokens if one.sheet == uuid), None)

    def _deleted(self, stored):
        for each, link in stored.get("links", {}).items():
            if each not in [token.id for token in self.tokens]:
                token = self._sheet(link.get("sheet"))
                seen = {"actor": json.dumps(token.actor), "statuses": token.statuses} if token else {}
                seen |= {name: getattr(token, name) for name in ("settling", "refused", "overwritten") if token}
                yield {"id": each, "name": "", "sheet": link.get("sheet"), "deleted": True, **seen}

    def snapshot(self, request=None):
        """With only the pages that the host would send."""
        stored, kind = self.stored if self.record else {}, (request or {}).get("kind")
        origin = next((token.at for token in self.tokens if token.id == stored.get("acting")), None)
        combatants = [
            {name: value for name, value in vars(token).items() if name != "at"}
            | {"actor": json.dumps(token.actor), "base": token.actor and token.actor["name"], "token_name": token.name}
            | {"distance": None if None in (origin, token.at) else abs(token.at - origin)}
            for token in self.tokens
        ]
        keys = {"markdown": self.pages, "show": stored.get("recent", [])}.get(kind, [])
        pages = {key: self.pages[key] for key in (*keys, *stored.get("at_hand", ()))}
        tracker = self.tracker | {"tokenless": self.tokenless}
        if isinstance(tracker.get("rounds"), list):
            tracker["rounds"] = tracker["rounds"][tracker["round"] :]
        posted = {key: card["serial"] for key, card in self.cards.items()}
        shown = {"tracker": tracker, "combatants": combatants, "settings": self.settings, "units": self.units}
        shown |= {"restorable": [token.id for token in self.off_tracker], "deleted": [*self._deleted(stored)]}
        shown |= {"id": self.id, "opening": self.opening, "closed": self.closed, "pages": pages}
        return shown | {"record": self.record, "posted": posted, "ways_out": self.ways_out}

    def ask(self, request, user=GM, mode="public", lang="en"):
        """Rolls each die that is asked for: the next of `faces`, or else a 3."""
        envelope = {"op": "foundry", "lang": lang, "snapshot": self.snapshot(request), "request": request, "dice": []}
        envelope |= {"sender": {"id": user, "gm": user == GM, "mode": mode, "name": user.title()}}
        envelope["stem"] = f"{next(self.serials):012}"
        while (reply := json.loads(handle(json.dumps(envelope)))).get("need_die"):
            face = self.faces.pop(0) if self.faces else 3
            envelope["dice"].append({"face": face, "roll": json.dumps({"total": face})})
        if "error" in reply:
            assert reply["error"]["code"] not in ("internal", "bad_save"), reply
            raise Refused(reply["error"])
        return reply

    def store(self, reply):
        self.record = reply.get("record") or self.record
        self.pages |= reply.get("pages", {})
        for token in self.all_tokens if "record" in reply else ():
            token.overwritten.clear()
        if update := reply.get("tracker"):
            self.tracker |= {"round": update["round"], "turn": update["turn"]}
            if entry := update.get("entry"):
                self.tracker["rounds"] = [
                    *[*self.tracker["rounds"], *[entry] * update["round"]][: update["round"]],
                    entry,
                ]
        self.notices += [notice["texts"]["en"] for notice in reply.get("notices", ())]
        self.resolved += reply.get("resolved", [])
        return reply

    def write(self, write):
        if write["kind"] == "card":
            self.cards[write["id"]] = write
        elif write["kind"] == "combatant":
            self.put_back(write["id"], write["id"])
        elif write["kind"] == "actor":
            self.create(write)
        elif write["kind"] == "status":
            self.status_names[write["status"]] = write.get("name") or self.status_names.get(write["status"])
            if token := self._sheet(write["uuid"]):
                token.statuses[:] = sorted({*token.statuses} - {write["status"]} | {*[write["status"]] * write["on"]})
        elif write["uuid"].startswith("Actor."):
            self.sidebar[write["uuid"]] = write["changes"]
        elif write["changes"].keys() <= {"name", "defeated", "hidden"}:
            for token in self.tokens:
                if write["uuid"] in (token.token, f"Combat.{self.id}.Combatant.{token.id}"):
                    vars(token).update(write["changes"])
        elif token := self._sheet((parts := write["uuid"].partition(".Item."))[0]):
            self.update(token, parts[2], write["changes"], write.get("was", {}))

    def create(self, write):
        items = [item | {"_id": f"item{place}"} for place, item in enumerate(write["actor"]["items"])]
        actor = write["actor"] | {"items": items}
        self.sidebar.setdefault(f"Actor.{write['id']}", actor)
        for made in write["tokens"]:
            if made["_id"] not in [*self.tokenless, *(token.id for token in self.tokens)]:
                self.tokens.append(Token(made["name"], deepcopy(actor), hidden=made["hidden"], id=made["_id"]))
                self.turns.append({"combatantId": made["_id"]})

    def update(self, token, item_id, changes, was=None):
        document = (
            next((item for item in token.actor["items"] if item["_id"] == item_id), {}) if item_id else token.actor
        )

        def place(path):
            *steps, last = path.split(".")
            return reduce(lambda data, step: data.setdefault(step, {}), steps, document), last

        if any(dict.get(*place(path)) != value for path, value in (was or {}).items()):
            return
        for path, value in changes.items():
            dict.__setitem__(*place(path), value)
        if "system.pool" in changes and (system := document["system"]).get("linkToResource"):
            system["pool"] = max(system["min"], min(system["pool"], system["rating"]))

    def sync(self):
        """Fails unless it comes to rest, with nothing left to store or write."""
        for _ in range(5):
            reply = self.store(self.ask({"kind": "sync"}))
            for write in reply.get("writes", ()):
                self.write(write)
            if not (reply.get("writes") or reply.get("record") or reply.get("tracker")):
                return self
        raise AssertionError(f"Still writing: {reply}")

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
        shown = self.ask({"kind": "show"}, user, lang=lang)["result"]
        return shown | {"lines": [line for lines in shown.pop("log").values() for line in lines]}

    def screen(self, user="ann"):
        return self.show(user)["screen"]

    def texts(self, viewer="players"):
        """The GM's are on the Combat."""
        filed = {key: json.loads(self.pages.get(f"card{key}", "{}")) for key in self.cards}
        return [" ".join((card["texts"] | filed[key])[f"{viewer}.en"]) for key, card in self.cards.items()]

    def shown_to_players(self):
        cards = [card["texts"] for card in self.cards.values()]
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

    def delete_token(self, name):
        """Its row stays in the tracker until `clear_rows`, and only an investigator's sheet outlives it."""
        token = self[name]
        self.tokens.remove(token)
        self.tokenless.append(token.id)
        self.linked_actors += [token] * bool(token.owners)

    def clear_rows(self):
        self.turns[:] = [turn for turn in self.turns if turn["combatantId"] not in self.tokenless]
        self.tokenless.clear()

    def end(self):
        """Deletes the Combat."""
        self.off_tracker, self.tokens = self.off_tracker + self.tokens, []
        self.send({"kind": "end"})

    def put_back(self, old_id, new_id):
        """Adds a token to the tracker again."""
        token = next(token for token in self.off_tracker if token.id == old_id)
        self.off_tracker.remove(token)
        token.id, token.defeated = new_id, False
        self.tokens.append(token)
        self.turns.append({"combatantId": new_id})

    def mark(self, name, mark, on):
        """By hand: the `defeated` field, or a status."""
        if mark == "defeated":
            self[name].defeated = on
        else:
            World.write(self, {"kind": "status", "uuid": self[name].sheet, "status": mark, "on": on})
        return self

    @property
    def out_of_step(self):
        return self.show(GM)["out_of_step"]

    def repair(self, found, how):
        assert how in found["repairs"]
        self.send({"kind": "repair", "fighter": found["fighter"], "about": found["about"], "how": how})
        self.sync()
