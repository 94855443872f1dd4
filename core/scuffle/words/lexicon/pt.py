TABLE = {
    "abilities": {"scuffling": "Briga", "shooting": "Tiro", "health": "Vitalidade"},
    "also": {
        "health": "Saúde", "scuffling": "Luta, Corpo a corpo", "weapons": "Armas brancas", "shooting": "Armas de fogo",
    },
    "roles": {
        "stability": "Estabilidade, Compostura", "medic": "Primeiros Socorros, Medicina, Medicina de Combate",
        "shrink": "Psicanálise, Psicoterapia, Ombro Amigo",
        "sense trouble": "Sentir Perigo, Monitoramento, Vigilância", "stealth": "Furtividade, Infiltração",
        "sanity": "Sanidade", "cover": "Cobertura", "network": "Rede",
    },
    "others": {"mind": "saúde mental"},
    "labels": {
        "name": "nome", "abilities": "habilidades gerais", "threshold": "limiar de acerto, limiar",
        "armor": "blindagem, proteção", "damage": "dano", "signed alertness": "percepção",
        "fear": "perda de estabilidade",
    },
    "weapons": {
        "none": "granada de fumaça, lança-chamas", "stun-gun": "arma de choque", "double-barrel": "cano duplo",
        "shotgun": "espingarda, caçadeira", "smg": "submetralhadora, pistola-metralhadora",
        "light-rifle": "fuzil, metralhadora", "light-pistol": "arma de fogo", "bow": "besta, funda, estilingue",
        "knuckles": "soco-inglês, soqueira", "baton": "cassetete, bengala", "spear": "lança, arpão, forcado",
        "machete": "facão, foice, cutelo", "knife": "faca, adaga, punhal, canivete, navalha, baioneta",
        "sword": "florete, rapieira", "axe": "machado, machadinha, motosserra", "poker": "atiçador",
        "club": "porrete, clava, taco, bastão, martelo, marreta, pé de cabra", "large-improvised": "cadeira",
        "small-improvised": "garrafa, pedra, chicote, corrente", "fist": "soco, punho, murro, chute, desarmado",
        "natural": "mordida, presa, dente, chifre, cauda, ferrão, pinça, bico",
    },
    "workings": {
        "spend": "custa, custo", "point": "pontos, ponto", "lose": "perde, perdem", "deal": "sofre", "gain": "ganha",
        "extra": "adicionais", "test": "teste", "difficulty": "dificuldade", "damage": "dano", "round": "rodada*",
        "target": "alvo*, vítima*", "on a hit": "ao acertar", "instead of attack": "em vez de atacar",
        "its": "seu, sua", "not": "não", "if": "quando", "half": "metade",
    },
}  # fmt: skip
