TABLE = {
    "abilities": {
        "scuffling": "Handgemenge", "weapons": "Waffen", "shooting": "Schießen, Schusswaffen",
        "health": "Gesundheit", "athletics": "Athletik",
    },
    "also": {"scuffling": "Raufen, Kämpfen, Waffenloser Kampf", "weapons": "Nahkampfwaffen", "shooting": "Feuerwaffen"},
    "roles": {
        "stability": "Stabilität, Selbstbeherrschung", "medic": "Erste Hilfe",
        "shrink": "Psychoanalyse, Psychotherapie", "sense trouble": "Gefahreninstinkt, Gefahrensinn, Beschatten",
        "stealth": "Verborgen bleiben", "sanity": "Geistige Gesundheit", "power": "Magie", "cover": "Tarnung",
        "network": "Netzwerk",
    },
    "others": {"foreign": "moral"},
    "labels": {
        "abilities": "fähigkeiten, fertigkeiten, allgemeine fähigkeiten", "threshold": "trefferschwelle",
        "armor": "rüstung, panzerung", "weapons": "waffe, waffen, angriff, angriffe", "damage": "schaden",
        "alertness_mod": "aufmerksamkeit, aufmerksamkeitsmodifikator", "stealth_mod": "heimlichkeitsmodifikator",
        "fear": "stabilitätsverlust", "powers": "kräfte",
    },
    "weapons": {
        "none": "rauchgranate, ellbogen, ellenbogen", "grenade": "*granate, granaten", "stun-gun": "elektroschocker",
        "double-barrel": "doppelflinte, doppelläufige", "shotgun": "*flinte, schrotgewehr",
        "smg": "maschinenpistole", "light-rifle": "*gewehr, karabiner, muskete, büchse",
        "light-pistol": "*pistole, pistolen, schusswaffe",
        "bow": "*bogen, armbrust, schleuder, pfeil, pfeile, wurfmesser, wurfspeer, wurfaxt",
        "knuckles": "schlagring", "baton": "schlagstock, gummiknüppel, totschläger, spazierstock",
        "spear": "speer, lanze, dreizack, harpune, mistgabel", "machete": "sichel, hackbeil",
        "knife": "*messer, *dolch, skalpell, bajonett", "sword": "*schwert, säbel, degen, klinge",
        "axe": "*axt, beil, hellebarde, kettensäge", "poker": "schürhaken",
        "club": "keule, knüppel, *schläger, brecheisen, streitkolben, kampfstab",
        "large-improvised": "stuhl, schaufel, spaten", "small-improvised": "flasche, stein, peitsche, kette",
        "fist": "faust, fäuste, faustschlag, tritt, waffenlos",
        "natural": "biss, klaue, klauen, kralle, krallen, *zähne, tentakel, hörner, schwanz, stachel, pranke, "
        "schnabel, fänge",
        "heavy": "schwere, schwerer, schweres",
    },
    "prose": {"and": "und", "or": "oder", "against": "gegen"},
}  # fmt: skip
