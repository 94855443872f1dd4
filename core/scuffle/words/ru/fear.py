"""Stability, scares and ambushes (M, S3)."""

WORDS = {
    "field.stability": "самообладание",
    "field.fear": "страх",
    "field.stealth_mod": "модификатор скрытности",
    "field.alertness_mod": "модификатор бдительности",
    "modifier.shaken": "за потрясение",
    "condition.shaken": "потрясение",
    "condition.broken": "надлом",
    "condition.lost": "безумие",
    "question.resist": (
        "{name} совершает проверку {ability:of} против {difficulty}, в запасе {pool}. Сколько потратить?"
    ),
    "event.scare": "Страшное зрелище: кто провалит проверку, потеряет {loss:points} самообладания.",
    "event.hardened": "{fighter} больше ничего не теряет: в этой сцене бывало и не такое.",
    "event.stability": "{fighter} теряет {amount:points} {ability:of}: {pool_before} → {pool}.",
    "event.mind.steady": "{fighter} снова владеет собой.",
    "event.mind.shaken": "{fighter} испытывает потрясение: +1 к сложности.",
    "event.mind.broken": "{fighter} переживает надлом: +1 к сложности.",
    "event.mind.broken.rating_lost": "{fighter} переживает надлом: +1 к сложности, а рейтинг снижается на 1.",
    "event.mind.lost": "{fighter} впадает в безумие и выбывает из боя.",
    "event.mind.lost.rating_lost": "{fighter} впадает в безумие и выбывает из боя. Рейтинг снижается на 1.",
    "event.ambush.opponents": "Противники устраивают засаду.",
    "event.ambush.investigators": "Сыщики пытаются устроить засаду.",
    "event.ambush.spoilt": "Засада раскрыта.",
    "offer.scare": "Противник внушает ужас, а сыщики ещё не проверяли самообладание (M4).",
    "offer.scare.do": "Провести проверку самообладания (потеря {loss})",
    "command.scare": "испуг",
    "command.ambush": "засада",
    "error.invalid_command.no_loss": (
        "Ни у одного действующего противника не задан страх: укажите, сколько самообладания на кону (M4)."
    ),
    "error.nobody_to_scare": "Проверку проходить некому: нужен участник в сознании и с рейтингом самообладания (M1).",
    "ui.scale.2": "На вас нападают, желая навредить",
    "ui.scale.3": "Вас пытаются убить; чудовище вдалеке",
    "ui.scale.4": "Чудовище рядом; изувеченный труп",
    "ui.scale.5": "Сотни мертвецов; весть об убийстве друга",
    "ui.scale.6": "Вы находите тело друга",
    "ui.scale.7": "Чудовище бросается на вас; друг гибнет на глазах",
    "ui.scale.8": "Друг гибнет на глазах страшной смертью",
}
