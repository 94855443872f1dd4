TABLE = {
    "also": {"scuffling": "格闘", "weapons": "武器", "shooting": "銃器", "health": "体力", "athletics": "運動"},
    "roles": {"stability": "安定度", "medic": "応急手当て", "sense trouble": "嫌な気配", "stealth": "不可視"},
    "labels": {"threshold": "回避値", "armor": "装甲", "alertness_mod": "覚醒", "fear": "安定度喪失"},
}  # fmt: skip
