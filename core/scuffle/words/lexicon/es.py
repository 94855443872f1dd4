TABLE = {
    "abilities": {
        "scuffling": "Escaramuza, Lucha, Luchar, Cuerpo a cuerpo", "weapons": "Armas",
        "shooting": "Disparar, Armas de fuego", "health": "Salud", "athletics": "Atletismo",
    },
    "also": {"scuffling": "Combate sin armas, Pelea", "weapons": "Armas cuerpo a cuerpo, Armas blancas"},
    "roles": {
        "stability": "Estabilidad", "medic": "Primeros auxilios", "shrink": "Psicoanálisis, Psiquiatría",
        "sense trouble": "Sentir el peligro, Vigilancia", "stealth": "Sigilo, Infiltración", "sanity": "Cordura",
        "power": "Magia, Aberración", "cover": "Tapadera",
    },
    "others": {"mind": "salud mental"},
    "labels": {
        "name": "nombre", "abilities": "habilidades, habilidades generales", "threshold": "umbral de golpe, umbral",
        "armor": "armadura, blindaje, protección", "weapons": "arma, armas, ataque, ataques", "damage": "daño",
        "alertness_mod": "alerta, modificador de alerta", "stealth_mod": "modificador de sigilo",
        "fear": "pérdida de estabilidad", "sanity_loss": "pérdida de cordura", "modifier": "modificador de",
        "powers": "poderes",
    },
    "weapons": {
        "none": "granada de humo", "grenade": "granada", "stun-gun": "pistola eléctrica",
        "double-barrel": "dos cañones, doble cañón", "shotgun": "escopeta, recortada",
        "smg": "subfusil, metralleta", "light-rifle": "fusil, fusiles, carabina, mosquete, ametralladora",
        "light-pistol": "pistola, revólveres, arma de fuego", "bow": "arco, ballesta, honda, flecha, jabalina, dardo",
        "knuckles": "puño americano, nudillera, manopla", "baton": "porra, cachiporra, bastón",
        "spear": "lanza, tridente, arpón", "machete": "hoz, cuchilla",
        "knife": "cuchillo, navaja, daga, puñal, puñales, bisturí, bayoneta",
        "sword": "espada, sable, estoque, mandoble, cimitarra", "axe": "hacha, alabarda, motosierra",
        "poker": "atizador", "club": "garrote, maza, bate, palanca, martillo", "large-improvised": "silla, pala",
        "small-improvised": "botella, piedra, látigo, cadena", "fist": "puño, puñetazo, patada, sin armas",
        "natural": "mordisco, mordedura, garra, zarpa, zarpazo, colmillo, tentáculo, diente, cuerno, cola, aguijón, "
        "pinza, fauces",
        "heavy": "pesado, pesada",
    },
    "prose": {"and": "y", "or": "o", "against": "contra"},
}  # fmt: skip
