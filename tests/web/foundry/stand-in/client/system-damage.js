// How the development branch judges an attack on one target. It reads the target's sheet afresh each time.
import { healthOf, setting, stateAt, WOUNDS } from "./system-common.js";

const COVER = { exposed: -1, partial: 0, full: 1 };

/** `rolls` is how many damage rolls the hit takes: none for a miss. */
export function judge(attack, target) {
  const actor = fromUuidSync(target.tokenUuid)?.actor;
  const margin =
    attack.hitTotal - (actor?.system.stats.hitThreshold ?? 3) - COVER[target.cover] - Number(attack.attackerIsHurt);
  const critical = setting("useCriticalHits") && attack.hitDie === 6 && margin >= 5;
  const bullets = attack.fireMode === "burst" ? Math.min(3, 1 + Math.floor(margin / 3)) : 1;
  return { actor, critical, rolls: margin < 0 ? 0 : bullets + Number(critical) };
}

/** The Health that a Lethality die leaves, or undefined if it only does damage. */
function lethalResult({ rating, asterisks, hs }, die, health) {
  const wound = stateAt(health, WOUNDS);
  if (die <= rating) return WOUNDS.dead;
  if (die <= rating + asterisks) return wound ? WOUNDS.dead : WOUNDS.seriouslyWounded;
  if (die > rating + asterisks + hs) return undefined;
  if (!wound) return WOUNDS.hurt;
  return wound === "hurt" ? WOUNDS.seriouslyWounded : WOUNDS.dead;
}

/** The target's Health once the damage is applied, or undefined if there is none to apply. */
export function healthAfter(attack, target) {
  const { actor, critical, rolls } = judge(attack, target);
  const item = actor && healthOf(actor);
  if (!item || !rolls || target.damageRolls.length < rolls) return undefined;
  const { stats, isHuman, immuneToLethality } = actor.system;
  const armor = Math.abs(target.armorOverride ?? stats.armor ?? 0);
  const lethality = setting("useLethalityAndAutofire") && attack.lethality && { ...attack.lethality };
  if (lethality && target.cover === "full") lethality.rating = Math.max(0, lethality.rating - 1);
  const blows = target.damageRolls.slice(0, rolls);
  if (critical && !lethality) blows.splice(0, 2, { total: blows[0].total + blows[1].total });

  return blows.reduce((health, { die, total }) => {
    const outright = lethality && !immuneToLethality ? lethalResult(lethality, die, health) : undefined;
    const damage = Math.max(0, (lethality ? 5 * lethality.rating + die : total) - armor);
    const left = Math.min(health, outright ?? health - damage);
    const shot = setting("useGunfireOnHumans") && attack.isGunfire && isHuman;
    return shot && left < health && stateAt(left, WOUNDS) === "hurt" ? left - 6 : left;
  }, item.system.pool);
}
