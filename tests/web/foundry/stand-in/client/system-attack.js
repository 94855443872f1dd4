// The attack button of a weapon on the character sheet.
import { randomID } from "../common/objects.js";
import { BY_SYSTEM, release, unawaited } from "./database.js";
import { Roll, terms } from "./dice.js";
import { element } from "./element.js";
import { CARD_CLASS } from "./system-card.js";
import { abilityNamed, healthOf, setting } from "./system-common.js";
import { judge } from "./system-damage.js";

// As the character sheet names them. A weapon's own sheet, and the development branch, have them in lower case.
const BANDS = [
  { name: "Point Blank", enabled: "isPointBlank", modifier: "pointBlankDamage" },
  { name: "Close Range", enabled: "isCloseRange", modifier: "closeRangeDamage" },
  { name: "Near Range", enabled: "isNearRange", modifier: "nearRangeDamage" },
  { name: "Long Range", enabled: "isLongRange", modifier: "longRangeDamage" },
];
const FIRE_MODES = { single: ["single"], selective: ["single", "burst", "fullAuto"], alwaysAuto: ["fullAuto"] };
const AMMO = { single: "ammoPerShot", burst: "ammoPerBurst", fullAuto: "ammoPerFullAuto" };
const LEAST_SPEND = { single: 0, burst: 3, fullAuto: 5 };

/** A test must not do what the sheet does not offer. */
function offered(condition, what) {
  if (!condition) throw new Error(`The sheet does not offer this attack: ${what}.`);
}

const formulaOf = (numbers) => ["1d6", ...Object.keys(numbers).map((name) => `@${name}`)].join(" + ");
const record = (roll) => ({ die: roll.dice[0].total, total: roll.total });

async function rollNext(rolls, numbers) {
  const roll = await new Roll(formulaOf(numbers), numbers).evaluate();
  roll.dice[0].options.rollOrder = rolls.push(roll);
  return roll;
}

/** The damage is rolled whether or not the attack hits. */
async function rollBoth({ actor, weapon, ability, band, spend }) {
  const hit = { spend, ...(setting("useBoost") && ability.system.boost && { boost: 1 }) };
  const damage = { damage: weapon.system.damage, rangeDamage: weapon.system[band.modifier] };
  if (setting("useNpcCombatBonuses") && actor.type === "npc") {
    Object.assign(hit, { npcCombatBonus: actor.system.combatBonus, abilityCombatBonus: ability.system.combatBonus });
    Object.assign(damage, { npcDamageBonus: actor.system.damageBonus, abilityDamageBonus: ability.system.damageBonus });
  }
  const rolls = [];
  await rollNext(rolls, hit);
  await rollNext(rolls, damage);
  return { rolls, damage };
}

/** One Roll, a pool of them all. Nothing waits for the message, so a veto goes unnoticed. */
function post(actor, rolls, attributes, fields) {
  const card = element("div", { className: CARD_CLASS });
  Object.assign(card.dataset, attributes);
  const message = { speaker: ChatMessage.getSpeaker({ actor }), content: card.outerHTML, ...fields };
  unawaited(Roll.fromTerms([terms.PoolTerm.fromRolls(rolls)]).toMessage(message, BY_SYSTEM));
}

const takePool = (ability, points) =>
  ability.update({ system: { pool: Math.max(0, ability.system.pool - Math.max(0, points)) } }, BY_SYSTEM);
const takeAmmo = (weapon, rounds) =>
  weapon.update({ system: { ammo: { value: Math.max(0, weapon.system.ammo.value - rounds) } } }, BY_SYSTEM);

/** The message, then the pool, then the ammunition, even of a weapon that uses none. */
async function releasedAttack(attack) {
  const { actor, weapon, ability, band, spend, bonusPool, fireMode = "single" } = attack;
  offered(fireMode === "single", "this system has no fire modes");
  offered(!weapon.system.usesAmmo || weapon.system.ammo.value > 0, "no ammunition");
  const { rolls } = await rollBoth(attack);
  const ids = { itemId: ability.id, actorId: actor.id, weaponId: weapon.id };
  post(actor, rolls, { ...ids, mode: "attack", range: band.name, name: weapon.name, imageUrl: weapon.img });
  await takePool(ability, spend - bonusPool);
  await takeAmmo(weapon, weapon.system.ammoPerShot);
}

/** The first target that is hit takes the card's own damage roll. Any more that are needed are rolled now. */
async function addTargets(system, rolls) {
  for (const { document } of [...game.user.targets].slice(0, system.fireMode === "fullAuto" ? undefined : 1)) {
    const token = { id: randomID(), tokenUuid: document.uuid, name: document.name, img: document.texture.src ?? "" };
    const target = {
      ...token,
      cover: "partial",
      armorOverride: null,
      shotDryBonus: false,
      damageRolls: [],
      applied: null,
    };
    while (target.damageRolls.length < judge(system, target).rolls) {
      target.damageRolls.push(system.unusedDamageRolls.shift() ?? record(await rollNext(rolls, system.damageParams)));
    }
    system.targets.push(target);
  }
}

/** The pool goes first, before any die is rolled; then the message; then the ammunition, if the weapon uses any. */
async function developmentAttack(attack) {
  const { actor, weapon, ability, band, spend, bonusPool, extraSpends = {} } = attack;
  const { fireModes, usesAmmo, ammo, jammed, isGunfire } = weapon.system;
  const modes =
    setting("useDamageApplication") && setting("useLethalityAndAutofire") ? FIRE_MODES[fireModes] : ["single"];
  const { fireMode = modes[0] } = attack;
  const least = fireModes === "alwaysAuto" ? 0 : LEAST_SPEND[fireMode];
  const extras = fireMode === "fullAuto" && least ? Object.entries(extraSpends) : [];
  offered(modes.includes(fireMode), `no fire mode "${fireMode}"`);
  offered(extras.reduce((total, [, points]) => total + points, spend) >= least, `it needs a spend of ${least}`);
  offered(
    extras.every(([name, points]) => abilityNamed(actor, name)?.system.pool >= points),
    "too few points",
  );
  offered(!usesAmmo || ammo.value >= weapon.system[AMMO[fireMode]], "no ammunition");
  offered(game.user.isGM || actor.system.initiativeAbility === ability.name, "it is not their combat ability");
  offered(!(jammed && setting("useShotDryAndJams")), "the weapon is jammed");

  await takePool(ability, spend - bonusPool);
  for (const [name, points] of extras) await takePool(abilityNamed(actor, name), points);
  const { rolls, damage } = await rollBoth(attack);
  const hitDie = rolls[0].dice[0].total;
  const own = setting("useLethalityAndAutofire") ? weapon.system.lethality : null;
  const system = {
    fireMode,
    hitDie,
    hitTotal: rolls[0].total,
    attackerIsHurt: healthOf(actor)?.system.pool <= 0,
    isGunfire,
    isShotDry: setting("useShotDryAndJams") && fireMode === "fullAuto" && hitDie === 6,
    lethality:
      fireMode === "fullAuto" ? (fireModes === "alwaysAuto" && own) || { rating: 1, asterisks: 0, hs: 0 } : own,
    damageFormula: formulaOf(damage),
    damageParams: damage,
    unusedDamageRolls: [record(rolls[1])],
    targets: [],
    weaponUuid: weapon.uuid,
    weaponName: weapon.name,
    weaponImg: weapon.img ?? "",
    rangeName: band.name.toLowerCase(),
  };
  if (setting("useDamageApplication")) await addTargets(system, rolls);
  post(actor, rolls, {}, { type: "attack", system });
  if (usesAmmo) await takeAmmo(weapon, system.isShotDry ? Infinity : weapon.system[AMMO[fireMode]]);
}

/** `range` is known by its first word, and is the weapon's nearest band unless given. */
export async function sheetAttack(actor, weaponName, { spend = 0, bonusPool = 0, range = "", ...options }) {
  offered(actor.isOwner, `${game.user.name} does not own ${actor.name}`);
  const weapon = actor.items.find((item) => item.type === "weapon" && item.name === weaponName);
  offered(weapon, `no weapon "${weaponName}"`);
  const ability = abilityNamed(actor, weapon.system.ability);
  offered(ability, `no ability "${weapon.system.ability}"`);
  offered(spend <= Math.max(0, ability.system.pool) + bonusPool, "too few points");
  const band = BANDS.find(
    ({ name, enabled }) => weapon.system[enabled] && name.toLowerCase().startsWith(range.slice(0, 4)),
  );
  offered(band, `no range "${range}"`);
  await (release.ownCombat ? developmentAttack : releasedAttack)({
    ...options,
    actor,
    weapon,
    ability,
    band,
    spend,
    bonusPool,
  });
}
