// Plain controls in place of Foundry's canvas and sidebar.
import { BY_SYSTEM, unawaited } from "./database.js";
import { button, element } from "./element.js";
import { toggleStatus } from "./statuses.js";
import { broadcastHook } from "./system-common.js";
import { TURN_PASS } from "./system-passing.js";

const fill = (id, title, ...children) =>
  document.getElementById(id).replaceChildren(element("h2", {}, title), ...children.filter(Boolean));
const seen = ({ hidden }) => game.user.isGM || !hidden;

function drawControls() {
  const controls = { tokens: { name: "tokens", title: "Token Controls", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls).flatMap((control) => Object.values(control.tools ?? {}));
  const draw = (tool) => button(game.i18n.localize(tool.title), (event) => tool.onChange?.(event, true));
  fill("controls", "Scene controls", ...tools.filter((tool) => tool.visible !== false).map(draw));
}

function drawTokens() {
  const draw = (token) => {
    const targeted = game.user.targets.has(token.object);
    const health = token.isOwner && token.actor?.system.resources?.health;
    const notes = [
      health && `${health.value}/${health.max}`,
      token.hidden && "hidden",
      ...(token.actor?.statuses ?? []),
    ];
    const target = button(token.name, () => token.object.setTarget(!targeted), { ariaPressed: String(targeted) });
    return element("li", {}, target, element("small", {}, notes.filter(Boolean).join(", ")));
  };
  fill("tokens", "Tokens (click to target)", element("ul", {}, canvas.scene?.tokens.filter(seen).map(draw) ?? []));
}

/** The skull: two writes, the combatant's first. */
export async function toggleDefeated(combatant) {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated }, BY_SYSTEM);
  if (combatant.actor) await toggleStatus(combatant.actor, "dead", { active: defeated, overlay: true }, BY_SYSTEM);
}

function passingControls(combatant) {
  const { name, id, system } = combatant;
  const take = () => broadcastHook(TURN_PASS, { combatantId: id });
  return [
    element("small", {}, `${system.passingTurnsRemaining}/${system.defaultPassingTurns}`),
    combatant.isOwner && button("▶", take, { ariaLabel: `Give the turn to ${name}` }),
  ];
}

function drawTracker() {
  const { combat, user } = game;
  if (!combat) return fill("tracker", "No combat");
  const draw = (combatant) => {
    const mover = (text, direction, over) => {
      const move = () => combat.system.moveCombatant(combatant.id, over.id, direction);
      return button(text, move, { disabled: !over, ariaLabel: `Move ${combatant.name} ${direction}` });
    };
    const place = combat.turns.indexOf(combatant);
    const movable = user.isGM && combat.type === "classic";
    return element(
      "li",
      { className: combatant.defeated ? "defeated" : "", ariaCurrent: String(combatant === combat.combatant) },
      element("span", {}, combatant.name),
      movable && [mover("↑", "up", combat.turns[place - 1]), mover("↓", "down", combat.turns[place + 1])],
      combat.type === "turnPassing" && passingControls(combatant),
      user.isGM &&
        button("☠", () => unawaited(toggleDefeated(combatant)), { ariaLabel: `Mark ${combatant.name} defeated` }),
    );
  };
  fill(
    "tracker",
    combat.started ? `Tracker: round ${combat.round}` : "Tracker: not started",
    element("ol", {}, combat.turns.filter(seen).map(draw)),
    user.isGM && !combat.started && button("Begin combat", () => combat.startCombat()),
    user.isGM && combat.started && button("Previous turn", () => combat.previousTurn()),
    user.isGM && combat.started && button("Next round", () => combat.nextRound()),
    combat.started && (user.isGM || combat.combatant?.isOwner) && button("Next turn", () => combat.nextTurn()),
  );
}

function drawSettings() {
  const draw = ({ namespace, key, name, type, choices }) => {
    const value = game.settings.get(namespace, key);
    const option = ([id, label]) => element("option", { value: id, selected: id === value }, game.i18n.localize(label));
    const input = choices
      ? element("select", {}, Object.entries(choices).map(option))
      : element("input", type === Boolean ? { type: "checkbox", checked: value } : { value });
    input.onchange = () => game.settings.set(namespace, key, type === Boolean ? input.checked : input.value);
    return element("label", {}, game.i18n.localize(name), input);
  };
  const listed = [...game.settings.settings.values()].filter(
    (each) => each.config && (game.user.isGM || each.scope !== "world"),
  );
  const details = element("details", {}, element("summary", {}, "Module settings"));
  details.ontoggle = () => details.replaceChildren(details.firstChild, ...(details.open ? listed.map(draw) : []));
  document.getElementById("settings").append(details);
}

export function startShell() {
  const { release, system, user } = game;
  const versions = `modelled on version ${release.generation} with ${system.id} ${system.version}`;
  document.getElementById("banner").append(`Stand-in host, not Foundry VTT · ${versions} · ${user.name}`);
  const redraw = () => [drawTokens, drawTracker].forEach((draw) => draw());
  drawControls();
  drawSettings();
  redraw();
  Hooks.on("standIn.changed", redraw);
}
