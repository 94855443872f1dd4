"""Points are conserved: each pool ends at its start plus every change that anyone made, once each.

A ledger kept outside the module adds up the edits as they are made, and the commands by their own events. The pools are
large and half full, so that no floor or ceiling hides a change that was lost or doubled.
"""

import json
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.test_sheet_attacks import Press
from tests.bridge.foundry.world import GM, PASS, UNDO, Refused, World, foe, gun, pc

START = 400
POOLS = ("Health", "Shooting", "Stability", "Pistol")
# Each event that moves a pool: whose pool, which, and the event's field that says by how much it falls.
COSTS = {
    "attack": ("fighter", "Shooting", "spend"),
    "pay": ("fighter", "Shooting", "points"),
    "damage": ("target", "Health", "amount"),
    "test": ("fighter", "Stability", "spend"),
    "stability": ("fighter", "Stability", "amount"),
}


def count_of(token, pool):
    """The object that holds it, and its key there."""
    return (token.item(pool)["ammo"], "value") if pool == "Pistol" else (token.item(pool), "pool")


def stocked(token):
    token.actor["items"] = [gun(), *(ability(name, 2 * START, pool=START) for name in POOLS[:3])]
    token.item("Health").update(linkToResource=True, resourceId="health")
    token.item("Pistol")["ammo"].update(value=START, max=2 * START)
    return token


class Table(World):
    def __init__(self, random):
        super().__init__(*map(stocked, [pc("Ann", "ann"), pc("Bob", "bob"), pc("Cy", "cy"), foe("Thug"), foe("Brute")]))
        self.random, self.ledger = random, Counter()
        # The request under way is an attack from the sheet, whose costs are in the ledger already.
        self.is_prepaid = False
        # Tokens that have been deleted, whose sheets must never be written again; and the writes that were held up.
        self.erased, self.held = [], []
        # Attacks from the sheet that are paid for, and wait for the GM.
        self.presses = []
        self.start(rules={"stability": True})

    def write(self, write):
        """No document outside the fight is ever written."""
        ours = [token.sheet for token in self.all_tokens] + [
            f"Combat.{self.id}.Combatant.{one.id}" for one in self.tokens
        ]
        assert write["kind"] == "card" or write["uuid"].partition(".Item.")[0] in ours, write
        super().write(write)

    def store(self, reply):
        """Enters the events of each command that is stored in the ledger."""
        for event in self._new_events(reply):
            if event["type"] in COSTS and not (self.is_prepaid and event["type"] == "attack"):
                role, pool, amount = COSTS[event["type"]]
                self.ledger[event[role], pool] -= event.get(amount, 0)
                self.ledger[event[role], "Pistol"] -= event["type"] == "attack"
        return super().store(reply)

    def _new_events(self, reply):
        moments = [json.loads(page) for key, page in reply.get("pages", {}).items() if page and key.startswith("log")]
        return [event for moment in moments for event in moment["events"]]

    def finish(self, reply):
        """Each write is made, or is lost with the tab, or is held up by dice. A player may edit meanwhile."""
        for write in reply["writes"]:
            if self.random.random() < 0.2:
                self.edit()
            if self.random.random() < 0.6:
                self.write(write)
            elif write.get("was"):
                self.held.append(write)

    def command(self):
        """A scare leaves a question open for the faults that follow."""
        pick, names = self.random.choice, [token.id for token in self.tokens] or ["Nobody"]
        commands = [
            {"do": "attack", "target": pick(names), "spend": pick([0, 1, 2])},
            {"do": "pay", "target": pick(names), "ability": "shooting", "points": pick([1, 2])},
            {"do": "damage", "targets": [pick(names)], "amount": "d"},
            {"do": "scare", "targets": [pick(names)], "loss": 3},
            PASS,
        ]
        command = {"do": "answer", "value": pick([0, 1])} if self.stored["state"].get("pending") else pick(commands)
        with suppress(Refused):
            self.finish(self.play(command, *self.random.choices(range(1, 7), k=4), sync=False))

    def slip(self):
        """A command that is undone at once, when only some of its writes have been made."""
        if self.sync().stored["state"].get("pending") or not self.tokens:
            return
        ledger, target = self.ledger.copy(), self.random.choice(self.tokens).id
        for write in self.hurt(target, 2, sync=False)["writes"][: self.random.randrange(3)]:
            self.write(write)
        self.play(UNDO, sync=False)
        self.ledger = ledger

    def edit(self):
        for token in self.random.sample(self.tokens, min(1, len(self.tokens))):
            pool, change = self.random.choice(POOLS), self.random.choice([-2, -1, -1, 1])
            holder, key = count_of(token, pool)
            holder[key] += change
            self.ledger[token.name, pool] += change

    def press(self):
        """The system takes its costs at once, whether or not the GM is there, and whether or not the attack counts."""
        acting = next((token for token in self.tokens if token.id == self.stored.get("acting")), None)
        if acting and len(self.tokens) > 1:
            target, spend = (
                self.random.choice([one for one in self.tokens if one is not acting]),
                self.random.randrange(3),
            )
            self.presses.append(Press(self, 6, 2, by=acting.name, at=[target.name], spend=spend).pay(sync=False))
            self.ledger.subtract({(acting.name, "Shooting"): spend, (acting.name, "Pistol"): 1})

    def gm_returns(self):
        while self.presses:
            self.is_prepaid = True
            with suppress(Refused):
                reply = self.presses.pop(0).send(user=GM, sync=False)
                self.is_prepaid = False
                self.finish(reply)
            self.is_prepaid = False

    def late_write(self):
        """A former tab's write lands after its successor has played on."""
        if self.held and not self.sync().stored["state"].get("pending"):
            write = self.held.pop(self.random.randrange(len(self.held)))
            if any(write["uuid"].startswith(f"{token.sheet}.") for token in self.tokens):
                self.write(write | {"was": {}})

    def clear_away(self):
        """A combatant is deleted, or its token, or the whole scene."""
        if len(self.tokens) < 3:
            return
        chance, token = self.random.random(), self.random.choice(self.tokens)
        if chance < 0.5:
            self.delete(token.id, sync=False)
            return
        for each in [*self.tokens] if chance > 0.95 else [token]:
            self.delete_token(each.id)
            self.erased += [] if each.owners else [(each, deepcopy(each.actor))]

    def come_back(self):
        """Unless its fighter has been removed by then, it is the same fighter."""
        if self.off_tracker:
            self.put_back(self.off_tracker[0].id, f"again-{next(self.serials)}")


FAULTS = {
    Table.command: 8,
    Table.edit: 6,
    Table.sync: 2,
    Table.press: 2,
    Table.gm_returns: 3,
    Table.slip: 1,
    Table.late_write: 1,
    Table.clear_away: 1,
    Table.come_back: 1,
}


@pytest.mark.parametrize("seed", [*range(39), 100])
def test_after_50_faults_each_pool_has_every_change_once(seed):
    random = Random(seed)
    table = Table(random)
    for fault in random.choices([*FAULTS], [*FAULTS.values()], k=50):
        fault(table)
    table.gm_returns()
    if seed % 2:
        table.end()
    else:
        while table.sync().stored["state"].get("pending"):
            table.play({"do": "answer", "value": 0})
        for token in table.tokens:
            fighter = table.fighter(token.name)
            assert [fighter["health"], *map(fighter["pools"].get, ("shooting", "stability"))] == [
                *map(token.pool, POOLS[:3])
            ]
    found = {(token.name, pool): dict.get(*count_of(token, pool)) for token in table.all_tokens for pool in POOLS}
    assert found == {key: START + table.ledger[key] for key in found}
    assert all(token.actor == actor for token, actor in table.erased)
