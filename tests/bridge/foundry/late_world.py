"""A world whose system follows each write of a pool with writes of its own, which come late or never."""

from tests.bridge.foundry.world import World

STATES = {"shaken": {"upTo": 0}, "shattered": {"upTo": -6}, "gone": {"upTo": -12}}
KEEPS_STATUSES = dict.fromkeys(("useWoundStatusEffects", "useStabilityRules", "useStabilityStates"), True)
NEWEST = {"settings": KEEPS_STATUSES | {"stabilityAbility": "Stability", "stabilityStates": STATES}}
SWAPPED = {"Health": ("hurt", "seriouslyWounded", "dead"), "Stability": tuple(STATES)}


def status_at(ability, pool):
    return (None, *SWAPPED[ability])[sum(pool <= limit for limit in (0, -6, -12))]


class LateWorld(World):
    def __init__(self, *tokens, **settings):
        super().__init__(*tokens, **settings)
        self.late, self.made = [], []
        for token in self.tokens:
            token.actor["system"]["resources"] = {"health": {"value": token.pool(), "max": token.pool()}}

    def write(self, write):
        self.made.append(write)
        super().write(write)

    def update(self, token, item_id, changes, was=None):
        before = {item["name"]: item["system"].get("pool") for item in token.actor["items"]}
        super().update(token, item_id, changes, was)
        for ability, pool in before.items():
            if token.item(ability).get("pool") != pool:
                token.settling = True
                self.late.append((token, ability, pool))

    def type_pool(self, token, ability, pool):
        self.update(token, f"id-{ability}", {"system.pool": pool, "system.min": -12})

    def follow_up(self, between=lambda: None):
        """The system's writes, one at a time."""
        while self.late:
            token, ability, before = self.late.pop(0)
            if ability == "Health" and "resources" in token.actor["system"]:
                token.actor["system"]["resources"]["health"]["value"] = token.pool()
            if "system" not in self.settings or not (ability == "Health" or (ability in SWAPPED and token.owners)):
                continue
            if (now := status_at(ability, token.pool(ability))) != status_at(ability, before):
                for status in sorted(SWAPPED[ability], key=now.__eq__ if now else None):
                    if (status in token.statuses) != (status == now):
                        token.statuses[:] = sorted({*token.statuses} ^ {status})
                        between()

    def rest(self, between=lambda: None):
        """Until the system has finished and a moment has passed."""
        for _ in range(6):
            self.sync()
            if not any(token.settling for token in self.all_tokens):
                return self
            self.follow_up(between)
            for token in self.all_tokens:
                token.settling = False
        raise AssertionError("Never at rest")
