"""Makes up fighters, and writes them out as people do. `python -m tests.core.importing.writing` measures the reader."""

import random
import sys
import textwrap
from collections import Counter
from dataclasses import dataclass

from scuffle import ScuffleError
from scuffle.importing import read_stat_blocks

# fmt: off
WORDS = {
    "en": {
        "names": ["Ghoul", "Dock Thug", "Night Courier", "Sgt. Hale", "Mabel Orr", "Cellar Mass", "Giant rat",
                  "The Pale Heir", "Jack O'Neil", "Deep-Water Thing", "Cultist", "Old Tom", "Hound of the Moor"],
        "health": ["Health"], "athletics": ["Athletics"], "scuffling": ["Scuffling", "Hand-to-Hand", "Fighting"],
        "shooting": ["Shooting", "Firearms"], "weapons": ["Weapons", "Melee Weapons"],
        "others": ["Driving", "First Aid", "Sense Trouble", "Stability", "Strange Lore", "Bargain"],
        "abilities": ["Abilities", "General Abilities", "Skills"], "hit_threshold": ["Hit Threshold", "HT"],
        "armor": ["Armor", "Armour"], "arms": ["Weapon", "Weapons", "Attack", "Damage Modifier", "Damage"],
        "alertness_mod": ["Alertness Modifier"], "stealth_mod": ["Stealth Modifier"], "fear": ["Stability Loss"],
        "weapon names": ["knife", "claws", "bite", "heavy club", "9mm pistol", ".38 revolver", "Rusty Sword", "fist",
                         "thorn lash", "12-gauge shotgun", "tentacle", "Sacrificial Dagger"],
        "or": " or ", "bullets": " vs bullets", "die": "d", "corner": ["Stat", "Value"], "name": "Name",
        "special": "Special", "regenerates": "Regenerates {} Health per round.",
        "prose": ["The pier is dark, and the water slaps at it. Nobody has come this way for 3 nights.",
                  "If the investigators wait until 11, the Watch arrives and the others flee."],
        "footers": ["{}", "- {} -", "Page {}", "The Long Night {}", "\nTHE LONG NIGHT\n{}\n"],
    },
    "ru": {
        "names": ["Гуль", "Портовый громила", "Сторож", "Анна Петрова", "Болотная тварь", "Пёс", "Культист"],
        "health": ["Здоровье"], "athletics": ["Атлетика"], "scuffling": ["Драка", "Рукопашный бой"],
        "shooting": ["Стрельба"], "weapons": ["Фехтование", "Холодное оружие"],
        "others": ["Вождение", "Первая помощь", "Самообладание", "Тайные знания"],
        "abilities": ["Способности", "Общие способности", "Навыки"], "hit_threshold": ["Защита", "Порог попадания"],
        "armor": ["Броня"], "arms": ["Оружие", "Атака", "Урон", "Модификатор урона"],
        "alertness_mod": ["Модификатор бдительности"], "stealth_mod": ["Модификатор скрытности"],
        "fear": ["Потеря самообладания"],
        "weapon names": ["нож", "когти", "укус", "резиновая дубинка", "наган", "охотничье ружьё", "шипастая плеть"],
        "or": " или ", "bullets": " против пуль", "die": "к6", "corner": ["Параметр", "Значение"], "name": "Имя",
        "special": "Особое", "regenerates": "Восстанавливает {} здоровья за раунд.",
        "prose": ["На причале темно, и вода бьётся о сваи. Здесь уже 3 ночи никто не ходил."],
        "footers": ["{}", "Стр. {}", "Долгая ночь {}"],
    },
}
# fmt: on
FIELDS = ("hit_threshold", "armor", "alertness_mod", "stealth_mod", "fear", "regenerates")


@dataclass
class Fighter:
    """`numbers` is what must be read, and the rest is how it is written."""

    name: str
    numbers: dict
    abilities: list
    stats: list


def made_up(rng, words, name, labels):
    numbers, abilities, stats = {}, [], []
    for key in ("health", "athletics", "scuffling", "shooting", "weapons", *words["others"]):
        if key == "health" or rng.random() < (0.7 if key in words else 0.15):
            value = numbers["abilities", key.lower()] = rng.randint(1, rng.choice((9, 12, 36)))
            abilities.append((labels.get(key, key), str(value)))
    rng.shuffle(abilities)
    minus, style = rng.choice("--–−"), rng.choice(("{n} {m}", "{n} ({m})", "{m} ({n})", "{n} ({d}{m})"))

    def signed(value):
        return f"{value:+}".replace("-", minus)

    if rng.random() < 0.7:
        numbers["hit_threshold"] = rng.randint(2, 6)
        stats.append((labels["hit_threshold"], str(numbers["hit_threshold"])))
    if arms := {each: rng.randint(-2, 4) for each in rng.sample(words["weapon names"], rng.choice((0, 1, 1, 2, 3)))}:
        numbers |= {("weapons", each): damage for each, damage in arms.items()}
        written = (style.format(n=each, m=signed(damage), d=words["die"]) for each, damage in arms.items())
        stats.append((labels["arms"], rng.choice((", ", "; ", words["or"], "," + words["or"])).join(written)))
    if rng.random() < 0.6:
        points, by_kind = rng.randint(1, 5), rng.random() < 0.25
        numbers["armor"] = {"firearm": points} if by_kind else points
        stats.append((labels["armor"], rng.choice((str(points), signed(-points))) + words["bullets"] * by_kind))
    for key in ("alertness_mod", "stealth_mod", "fear"):
        if rng.random() < 0.25:
            value = rng.randint(0 if key == "fear" else -2, 3)
            numbers[key] = value + 4 * (key == "fear")
            stats.append((labels[key], signed(value)))
    rng.shuffle(stats)
    if rng.random() < 0.15:
        numbers["regenerates"] = rng.randint(1, 4)
        stats.append((words["special"], words["regenerates"].format(numbers["regenerates"])))
    return Fighter(name, numbers, abilities, stats)


class Writer:
    """One author's habits. Each layout is a method that writes all of the fighters."""

    def __init__(self, rng, words, labels):
        self.rng, self.words, self.label = rng, words, labels["abilities"]
        self.between = rng.choice((" ", " ", " ", ": ", " – ", " — ", " - "))
        self.comma = rng.choice((", ", ", ", ", ", "; ", " / ", " | ", "  "))
        self.gap = rng.choice(("\n", "\n\n", f"\n\n{rng.choice(words['prose'])}\n\n"))

    def listed(self, one, comma=None):
        return (comma or self.comma).join(f"{name}{self.between}{value}" for name, value in one.abilities)

    def rows(self, one, form="{}: {}", comma=None):
        return [form.format(*row) for row in ((self.label, self.listed(one, comma)), *one.stats)]

    def each(self, fighters, write):
        return self.gap.join(map(write, fighters))

    def plain(self, fighters):
        return self.each(fighters, lambda one: "\n".join([one.name, *self.rows(one)]))

    def unlabelled(self, fighters):
        return self.each(fighters, lambda one: "\n".join([one.name, self.listed(one), *self.rows(one)[1:]]))

    def markdown(self, fighters):
        form, end = self.rng.choice(("**{}**: {}", "**{}:** {}", "- {}: {}", "* **{}:** {}")), self.rng.choice((1, 2))
        return self.each(fighters, lambda one: ("\n" * end).join([f"### {one.name}", *self.rows(one, form)]))

    def one_to_a_line(self, fighters):
        return self.each(fighters, lambda one: "\n".join([one.name, self.listed(one, "\n"), *self.rows(one)[1:]]))

    def run_on(self, fighters):
        return self.each(fighters, lambda one: f"{one.name}\n{' '.join(self.rows(one))}")

    def one_line(self, fighters):
        form, stat = (
            self.rng.choice(("{}: {}", "{} — {}", "**{}**: {}", "{} ({})")),
            self.rng.choice(("{} {}", "{}: {}")),
        )

        def line(one):
            stats = [("{}: {}" if value[-1] == "." else stat).format(label, value) for label, value in one.stats]
            return form.format(one.name, "; ".join([self.listed(one), *stats]))

        return self.each(fighters, line)

    def html(self, fighters):
        def block(one):
            return f"<h3>{one.name}</h3><p>{'<br>'.join(self.rows(one, '<b>{}:</b> {}'))}</p>"

        return self.each(fighters, block)

    def table(self, rows):
        style = self.rng.choice(("markdown", "tabs", "html"))
        if style == "tabs":
            return "\n".join("\t".join(row) for row in rows)
        if style == "html":
            return "<table>" + "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows) + "</table>"
        return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))

    def two_columns(self, fighters):
        return "\n\n".join(self.table([(one.name, ""), *one.abilities, *one.stats]) for one in fighters)

    def four_columns(self, fighters):
        def block(one):
            cells = [*one.abilities, *one.stats, ("", "")]
            return self.table([(one.name, "", "", ""), *(a + b for a, b in zip(cells[::2], cells[1::2], strict=False))])

        return "\n\n".join(map(block, fighters))

    def table_under_a_heading(self, fighters):
        corner = self.words["corner"]
        return "\n\n".join(f"## {one.name}\n\n{self.table([corner, *one.abilities, *one.stats])}" for one in fighters)

    def grid(self, fighters):
        cells = [dict(one.abilities + one.stats) for one in fighters]
        labels = list(dict.fromkeys(label for each in cells for label in each))
        rows = [
            [one.name, *(each.get(label, "") for label in labels)] for one, each in zip(fighters, cells, strict=True)
        ]
        return [[self.rng.choice(("", self.words["name"])), *labels], *rows]

    def one_to_a_row(self, fighters):
        return self.table(self.grid(fighters))

    def one_to_a_column(self, fighters):
        return self.table(list(zip(*self.grid(fighters), strict=True)))


FLOWING = ("plain", "unlabelled", "markdown", "one_to_a_line", "run_on", "one_line")
LAYOUTS = (*FLOWING, "html", "two_columns", "four_columns", "table_under_a_heading", "one_to_a_row", "one_to_a_column")


def wrapped(text, rng, words):
    """As a PDF has it: a column of any width, now and then with a word cut in two, or a footer."""
    lines, width = [], rng.randint(20, 80)
    for line in text.split("\n"):
        lines += [line] if line.startswith("#") else textwrap.wrap(line, width) or [""]
        if len(lines) > 1 and len(line) > width and rng.random() < 0.15:
            word, _, rest = lines[-1].partition(" ")
            if len(word) > 6 and word.isalpha():
                lines[-2:] = [f"{lines[-2]} {word[:4]}-", f"{word[4:]} {rest}".strip()]
    if rng.random() < 0.25:
        lines.insert(rng.randrange(len(lines) + 1), rng.choice(words["footers"]).format(rng.randint(40, 199)))
    return "\n".join(lines)


def document(seed):
    """A layout, a text, and the fighters in it. Of the layouts that flow, three texts in four are wrapped."""
    rng = random.Random(seed)
    words = WORDS[rng.choice(("en", "en", "ru"))]
    keys = ("health", "athletics", "scuffling", "shooting", "weapons", "abilities", "arms", *FIELDS[:-1])
    labels = {key: rng.choice(words[key]) for key in keys}
    if labels["arms"] == labels["weapons"]:
        labels["weapons"] = "Weaponry"
    fighters = [made_up(rng, words, name, labels) for name in rng.sample(words["names"], rng.randint(1, 3))]
    layout = rng.choice(FLOWING + LAYOUTS)
    text = getattr(Writer(rng, words, labels), layout)(fighters)
    return layout, wrapped(text, rng, words) if layout in FLOWING and rng.random() < 0.75 else text, fighters


def numbers_of(entry):
    return (
        {("abilities", name): value for name, value in entry["abilities"].items()}
        | {("weapons", each.get("name")): each.get("damage") for each in entry.get("weapons", ())}
        | {key: value for key, value in entry.items() if key not in ("name", "abilities", "weapons", "notes")}
    )


def exactly_read(text, fighters):
    """How many have their own name, every number, and nothing else. None counts if there is a fighter too many."""
    try:
        found = read_stat_blocks(text).fighters
    except ScuffleError:
        return 0
    read = [(entry["name"], numbers_of(entry)) for entry in found]
    return sum((one.name, one.numbers) in read for one in fighters) if len(read) <= len(fighters) else 0


def measure(seeds):
    right, total = Counter(), Counter()
    for layout, text, fighters in map(document, seeds):
        right[layout] += exactly_read(text, fighters)
        total[layout] += len(fighters)
    for layout in LAYOUTS:
        print(f"{layout:22} {right[layout] / total[layout]:6.1%} of {total[layout]}")
    print(f"{'all':22} {right.total() / total.total():6.1%} of {total.total()}")


if __name__ == "__main__":
    measure(range(*map(int, sys.argv[1:3] or (1_000_000, 1_002_500))))
