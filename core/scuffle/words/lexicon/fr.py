TABLE = {
    "abilities": {
        "scuffling": "Bagarre", "weapons": "Armes", "shooting": "Armes à feu", "health": "Santé",
        "athletics": "Athlétisme",
    },
    "also": {"scuffling": "Corps à corps, Combat", "weapons": "Armes blanches", "shooting": "Tir"},
    "roles": {
        "stability": "Équilibre mental, Equilibre mental, Stabilité, Sang-froid", "medic": "Premiers soins, Soigner",
        "shrink": "Psychanalyse, Psychothérapie", "sense trouble": "Sixième sens", "stealth": "Discrétion",
        "sanity": "Santé mentale", "cover": "Couverture", "network": "Réseau",
    },
    "labels": {
        "name": "nom", "abilities": "compétences, compétences générales", "armor": "armure",
        "threshold": "seuil de blessure, seuil de toucher, seuil", "weapons": "arme, armes, attaque, attaques",
        "damage": "dégâts, dommages", "alertness_mod": "modificateur de vigilance", "signed alertness": "vigilance",
        "stealth_mod": "modificateur de discrétion", "fear": "perte d'équilibre mental", "powers": "pouvoirs",
    },
    "weapons": {
        "none": "grenade fumigène, lance-flammes, lance-grenades", "stun-gun": "pistolet électrique",
        "double-barrel": "double canon, deux canons", "shotgun": "fusil de chasse, fusil à pompe, canon scié",
        "smg": "mitraillette, pistolet-mitrailleur", "light-rifle": "fusil, carabine, mousquet, mitrailleuse",
        "light-pistol": "pistolet, arme de poing, arme à feu",
        "bow": "arc, arbalète, fronde, flèche, javelot, couteau de lancer",
        "knuckles": "poing américain", "baton": "matraque, canne", "spear": "lance, épieu, harpon, fourche",
        "machete": "machette, faucille, hachoir", "knife": "couteau, couteaux, dague, poignard, rasoir, baïonnette",
        "sword": "épée, rapière, glaive, cimeterre", "axe": "hache, hachette, hallebarde, tronçonneuse",
        "poker": "tisonnier", "club": "gourdin, massue, batte, marteau, pied-de-biche",
        "large-improvised": "chaise, pelle", "small-improvised": "bouteille, pierre, fouet, chaîne",
        "fist": "poing, coup de pied, mains nues",
        "natural": "morsure, griffe, croc, tentacule, dents, corne, queue, dard, pince, bec, serre, mâchoire",
        "heavy": "lourd, lourde",
    },
    "prose": {"and": "et", "or": "ou", "against": "contre"},
}  # fmt: skip
