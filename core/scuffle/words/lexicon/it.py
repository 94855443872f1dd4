TABLE = {
    "also": {
        "scuffling": "Lottare", "weapons": "Uso Armi Bianche", "shooting": "Uso Armi da Fuoco",
        "health": "Salute Fisica, Salute", "athletics": "Fisico",
    },
    "roles": {
        "stability": "Equilibrio Psichico", "medic": "Pronto Soccorso", "shrink": "Psicoanalisi",
        "sense trouble": "Fiutare Guai", "stealth": "Furtività", "sanity": "Sanità Mentale",
    },
    "labels": {
        "abilities": "abilità", "threshold": "difficoltà per colpire", "armor": "armatura", "weapons": "armi",
        "damage": "danno, danni", "alertness_mod": "prontezza",
    },
}  # fmt: skip
