import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file at any depth, by its path from the folder. @param {string} folder */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
}
