TABLE = {
    "abilities": {
        "scuffling": "Bójka", "weapons": "Broń biała", "shooting": "Strzelanie, Broń palna", "health": "Zdrowie",
        "athletics": "Wysportowanie",
    },
    "also": {"scuffling": "Walka wręcz, Walka", "weapons": "Broń", "athletics": "Atletyka"},
    "roles": {
        "stability": "Stabilność, Opanowanie, Równowaga", "medic": "Pierwsza pomoc, Pomoc medyczna",
        "shrink": "Psychoanaliza", "sense trouble": "Wyczucie zagrożenia, Nadzór",
        "stealth": "Skradanie się, Ukrywanie się, Infiltracja", "sanity": "Poczytalność", "cover": "Krycie się",
        "network": "Powiązania",
    },
    "others": {"mind": "zdrowie psychiczne"},
    "labels": {
        "name": "imię, nazwa", "abilities": "umiejętności, zdolności, umiejętności ogólne",
        "threshold": "próg trafienia", "armor": "pancerz, zbroja", "weapons": "broń, atak, ataki",
        "damage": "obrażenia", "signed alertness": "wyczucie zagrożenia", "fear": "utrata stabilności",
        "alertness_mod": "modyfikator czujności", "stealth_mod": "modyfikator ukrywania się", "powers": "moce",
    },
    "weapons": {
        "none": "granat dymny", "grenade": "granat, granaty", "stun-gun": "paralizator",
        "double-barrel": "dubeltówka, dwururka", "shotgun": "strzelba, obrzyn, śrutówka",
        "smg": "pistolet maszynowy", "light-rifle": "karabin, karabinek, sztucer, muszkiet",
        "light-pistol": "pistolet, rewolwer, broń palna", "bow": "łuk, kusza, proca, strzała, oszczep",
        "knuckles": "kastet", "baton": "pałka, laska", "spear": "włócznia, dzida, trójząb, harpun, widły",
        "machete": "maczeta, tasak, sierp", "knife": "nóż, noże, sztylet, brzytwa, skalpel, bagnet, scyzoryk",
        "sword": "miecz, szabla, szpada", "axe": "topór, toporek, siekiera, halabarda", "poker": "pogrzebacz",
        "club": "maczuga, kij, łom, młot, młotek", "large-improvised": "krzesło, łopata",
        "small-improvised": "butelka, kamień, bicz, łańcuch", "fist": "pięść, pięści, kopnięcie, kopniak",
        "natural": "ugryzienie, ukąszenie, pazur, pazury, szpon, szpony, kły, macka, macki, zęby, rogi, ogon, żądło, "
        "szczypce, dziób",
        "heavy": "ciężki, ciężka",
    },
    "prose": {"and": "oraz", "or": "lub, albo", "against": "przeciw"},
    "workings": {
        "spend": "wydaje, koszt*", "point": "punkty, punktów", "heal": "leczy, odzyskuje", "lose": "traci, tracą",
        "deal": "zadaje, otrzymuje", "extra": "dodatkow*", "attack": "atak, ataki", "difficulty": "trudnoś*",
        "damage": "obraże*", "round": "rund*", "turn": "turę", "next": "następn*", "target": "cel, ofiara",
        "on a hit": "po trafieniu", "for": "przez", "or": "lub, albo", "not": "nie", "if": "jeśli, gdy",
        "half": "połow*", "ally": "sojuszni*",
    },
}  # fmt: skip
