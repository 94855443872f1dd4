// Installs a module from its zip.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";

export const RELEASES = {
  13: { generation: 13, version: "13.351", systemVersion: "9.17" },
  14: { generation: 14, version: "14.366", systemVersion: "10.121" },
  // The system's development branch, which has combat of its own. The number is ours: it has none yet.
  next: { generation: 14, version: "14.366", systemVersion: "10.130", ownCombat: true },
};

/** Compares only as many parts as `bound` has, so that "13" covers "13.351". */
function compare(version, bound) {
  const parts = version.split(".");
  return String(bound)
    .split(".")
    .reduce((order, part, place) => order || Number(parts[place] ?? 0) - Number(part), 0);
}

const fits = (version, { minimum, maximum } = {}) =>
  (!minimum || compare(version, minimum) >= 0) && (!maximum || compare(version, maximum) <= 0);

/** `zip` is a path or bytes. Throws if this release could not load the module. */
export function install(zip, release) {
  const files = unzipSync(typeof zip === "string" ? readFileSync(zip) : zip);
  if (!files["module.json"]) throw new Error("The zip has no module.json at its root.");
  const manifest = JSON.parse(strFromU8(files["module.json"]));
  for (const field of ["id", "title", "version"]) {
    if (!manifest[field]) throw new Error(`module.json has no ${field}.`);
  }
  if (!fits(release.version, manifest.compatibility))
    throw new Error(`module.json rules out Foundry ${release.version}.`);
  const systems = manifest.relationships?.systems ?? [];
  const isOurs = ({ id, compatibility }) => id === "investigator" && fits(release.systemVersion, compatibility);
  if (systems.length && !systems.some(isOurs))
    throw new Error(`module.json rules out investigator ${release.systemVersion}.`);

  const { esmodules = [], styles = [], languages = [] } = manifest;
  for (const entry of [...esmodules, ...styles, ...languages]) {
    const path = entry.src ?? entry.path ?? entry;
    if (!files[path]) throw new Error(`module.json names ${path}, which is not in the zip.`);
  }
  return { manifest, files };
}
