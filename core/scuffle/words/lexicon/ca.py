TABLE = {
    "also": {"scuffling": "Escaramussa", "health": "Salut", "athletics": "Atlètiques, Atletisme"},
    "roles": {
        "stability": "Estabilitat", "medic": "Primers auxilis", "shrink": "Psicoanàlisi, Psicoanàlisis",
        "sense trouble": "Sentir el perill, Sentit del perill, Vigilància", "stealth": "Sigil, Infiltració",
        "power": "Màgia",
    },
    "labels": {"threshold": "llindar de cop", "fear": "pèrdua d'estabilitat"},
}  # fmt: skip
