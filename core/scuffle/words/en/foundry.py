"""The Foundry module's own words."""

WORDS = {
    "error.forbidden.gm": "Only the GM can do that.",
    "error.forbidden.field": 'Only the GM can set "{field}".',
    "error.forbidden.turn": "It is not the turn, or the question, of a fighter that you own.",
    "error.forbidden.dice": "Dice are rolled by Foundry, and cannot be sent in.",
    "error.forbidden.unseen": "Something that you cannot see prevents that. Ask the GM.",
    "error.forbidden.long": "Describe the action in at most {maximum} characters.",
    "error.forbidden.next": "Only the GM, or whoever has just finished a turn, can say who goes next (X11).",
    "error.bad_target.not_fighting": "That combatant is not in the fight, so the turn cannot go to them.",
    "error.combat_type": "This combat is neither a classic nor a turn-passing one. Create a new combat.",
    "error.not_started": "The GM has not started this fight in Scuffle yet.",
    "error.already_started": "This fight has already been started.",
    "error.bad_actor.missing": "This combatant has no actor.",
    "error.bad_actor.twice": "This token is in the tracker twice. Delete the second row.",
    "foundry.still_out.health": "{name} is too badly hurt to fight. To bring them back, raise their Health.",
    "foundry.still_out.mind": "{name}'s mind is lost. To bring them back, raise their Stability.",
    "foundry.drift.value": "{name} is out of step ({what}). In the fight: {fight}. On the sheet: {sheet}.",
    "foundry.drift.combatant": "{name} is in the fight, but not in the tracker.",
    "foundry.drift.unreadable": "{name} is in the fight, but their sheet is not being followed. {why}",
    "foundry.drift.shared": "{name} shares a sheet with another token, so it does not show their pools.",
    "foundry.drift.writes": "{name}'s sheet or token is behind the fight: Foundry refused a change.",
    "ui.repair.sheet": "Use the sheet's value",
    "ui.repair.keep": "Keep for this fight",
    "ui.repair.restore": "Put back in the tracker",
    "ui.repair.remove": "Remove from the fight",
    "ui.repair.write": "Try again",
    "error.sheet_attack.off": "The GM has switched attacks from the sheet off. Attack in the Scuffle window.",
    "error.sheet_attack.outside": "This character is not in the fight.",
    "error.sheet_attack.question": "The fight is waiting for the answer to a question.",
    "error.sheet_attack.turn": "It is not {name}'s turn.",
    "error.sheet_attack.no_target": "No token was targeted.",
    "error.sheet_attack.target": "A token that you targeted is not in the fight.",
    "error.sheet_attack.weapon": "{name} does not have that weapon in this fight.",
    "error.sheet_attack.range": 'Scuffle does not play the range "{range}".',
    "error.sheet_attack.charges": "Scuffle could not tell which points the sheet took.",
    "error.sheet_attack.unreadable": "Scuffle cannot read this version of the system's attack. Use its window.",
    "ui.sheet_attack_stands": "This attack does not count in the fight. {cause} Its chat card stays, and its points "
    "stay spent.",
    "ui.sheet_attacks_off": "The GM has switched attacks from the sheet off. Attack in the Scuffle window.",
    "ui.sheet_attack_waits": "Your attack will be played when the GM is back, if that is within two minutes.",
    "ui.sheet_attack_counted": "The GM's Foundry has answered: your attack from the sheet counts after all.",
    "ui.sheet_twice": "It was the second half of a double click.",
    "ui.sheet_unlinked": (
        "This sheet is the sidebar's, and the token in the fight has its own. Double-click the token to open that one, "
        "or have the GM link the token to its actor."
    ),
    "ui.sheet_unpaid": "Foundry did not store the points that the sheet spent on it.",
    "setting.sheet_attacks": "Attacks from the sheet count",
    "setting.sheet_attacks_hint": (
        "A weapon's attack button, in its owner's turn and with a target, makes the fight's attack. This trusts the "
        "dice that the player's own browser rolled."
    ),
    "foundry.shared_sheet": (
        "Several tokens here share this sheet, so each one's pools are kept in the fight alone, and the sheet "
        "is not changed."
    ),
    "error.invalid_command.correction": "Correct {name} first: {problem}",
    "foundry.threshold_corrected": "Hit Threshold {corrected} is your correction. By the sheet it is {sheet}.",
    "foundry.no_units": (
        "This scene's grid has no units, so range is not worked out from the tokens. Choose it for each shot, or set "
        "the units to m, ft or yd in the scene's grid settings."
    ),
    "foundry.unknown_units": (
        'Scuffle does not know the units of this scene, "{units}", so range is not worked out from the tokens. '
        "Choose it for each shot, or set the units to m, ft or yd in the scene's grid settings."
    ),
    "foundry.answered_for": "{name} was deleted while being asked a question, and is taken to have spent nothing.",
    "foundry.pressed_by": "{name} pressed the tracker's button.",
    "foundry.thrown": "grenades thrown: {count}",
    "foundry.carried": "From their last fight: {what}.",
    "foundry.case_untouched": (
        "The general abilities of the investigators in this fight are full. Refresh the rest on the sheets: "
        "investigative pools, ammunition, and anyone who is not in this combat."
    ),
    "foundry.log_incomplete": "Some of this fight's earlier events were not kept.",
    "error.fight_closed": "The party has gone on to the next scene. To play here, the GM must reopen this fight.",
    "ui.closed": (
        "The party has gone on to the next scene. This fight is kept for its log, and no longer follows the sheets."
    ),
    "ui.closed_log": "How it ended",
    "ui.reopen": "Reopen this fight",
    "ui.log_on_clipboard": "The log is copied, as Markdown. It includes what players cannot see.",
    "error.use_undo": "To go back a turn, use Undo in the Scuffle window.",
    "foundry.empty_gun": "Note: {name} was out of ammunition for the {weapon:weapon}.",
    "foundry.no_ammunition": "The sheet shows too little ammunition for this weapon. The shot is allowed all the same.",
    "foundry.distance": "The tokens are {metres} m apart ({band:band}).",
    "foundry.other_range": (
        "{name} chose {pressed:band} on the sheet, but {target} is {metres} m away ({band:band}). The shot counts as "
        "chosen. Undo it if that is wrong."
    ),
    "foundry.system.newer": (
        "The GUMSHOE system here, {version}, is newer than any that this Scuffle knows. Check the sheets after the "
        "first few turns, and look for an update to Scuffle."
    ),
    "foundry.system.strange": (
        "Some of the system's settings or fields are missing or have changed, so Scuffle does without them: {names}. "
        "Check the numbers below, and look for an update to Scuffle."
    ),
    "foundry.unplayed": "This world has rules that Scuffle does not play, so apply them by hand: {rules}.",
    "foundry.unplayed.useShotDryAndJams": "Shot Dry and jams",
    "foundry.unplayed.useWalkingFire": "walking fire",
    "foundry.unplayed.useExtendedRange": "extended range and spends for range",
    "foundry.unplayed.useSanityRules": "Sanity",
    "foundry.unplayed.useBonds": "Bonds",
    "foundry.unplayed.useTrauma": "trauma",
    "foundry.unplayed.useMwStyleAbilities": "Dying Earth abilities",
    "foundry.unplayed.useMwInjuryStatus": "Dying Earth injuries",
    "foundry.unplayed.stabilityStates": "Stability states at other levels than 0, -6 and -12",
    "ui.no_gm": "No GM is online, so nothing can be played.",
    "ui.no_answer": "The GM's Foundry has not answered. Look at the fight, and try again if nothing has changed.",
    "ui.write_failed": "Foundry did not store the change, so nothing has happened. Try again. {cause}",
    "ui.sheets_behind": (
        "Scuffle has stored the fight, but could not update a sheet or the chat. It will try again. {cause}"
    ),
    "ui.gm_only": "Only the GM can do that.",
    "ui.no_combat": "There is no combat here. Add tokens to the combat tracker first.",
    "ui.not_started": "The GM has not started this fight in Scuffle yet.",
    "ui.record_newer": "This fight was stored by a newer Scuffle. Update the module to open it.",
    "ui.record_damaged": "Scuffle's record of this fight is damaged. The GM can set it up again from the sheets.",
    "ui.other_gm": "{name} is the active GM, and runs the fight. You can play from here too.",
    "ui.other_lease": "Another tab of yours runs the fight. You can play from here too, or take over.",
    "ui.take_over": "Take over",
    "ui.setup": "Set up the fight",
    "ui.setup.about": "This was read from the sheets. Correct what is wrong: corrections are remembered.",
    "ui.setup.type": "It counts as",
    "ui.setup.give": "Hand them",
    "ui.setup.take_back": "Take it back",
    "ui.setup.guessed": "Guessed from the sheet ({count})",
    "ui.setup.find": "Find the token",
    "ui.setup.special": "Special: {weapon}",
    "ui.setup.foes": "Add foes as new NPCs",
    "ui.setup.unadded": 'Stat blocks are waiting under "Add foes as new NPCs". Add them, or empty the box.',
    "ui.setup.from_notes": "Read from the notes; untick what is wrong",
    "ui.left_out": "{name} is not in the fight.",
    "ui.repair.rejoin": "Bring them in",
    "ui.card_gone": "Only the GM can read this card, and only while its fight is kept.",
    "ui.export": "Export as an encounter",
    "ui.diagnostics": "Copy diagnostics",
    "ui.diagnostics_copied": "Scuffle's diagnostics are on the clipboard.",
    "ui.reset": "Set up again…",
    "ui.reset_question": "This forgets the fight's order, log and undo history. The sheets stay as they are.",
    "ui.reset_confirm": "Forget the fight",
    "setting.open": "Scuffle: the fight",
    "setting.rule_hint": "For new fights. A running one has its own, under the GM's tools.",
    "setting.by_rules": "by the rules",
    "setting.foe_numbers": "Players see foes' numbers",
    "setting.foe_numbers_hint": "Health, pools and Hit Thresholds, and so the odds of each spend.",
    "setting.ability_names": "Ability names",
    "setting.ability_names_hint": (
        "For names that Scuffle does not know, as in: Pistols = shooting; Vigor = health. The meanings are "
        "shooting, scuffling, weapons, athletics and health."
    ),
}
