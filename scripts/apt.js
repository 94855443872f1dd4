import { spawnSync } from "node:child_process";

/** Root usually means a container, which may reach its package mirror and little else. */
export const isRoot = process.getuid?.() === 0;

/**
 * A failure shows in its output, and in the program's still being missing.
 * @param {string[]} args
 * @param {number} [timeout] In milliseconds.
 */
export function aptGet(args, timeout) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync("apt-get", ["-qq", "-y", "--no-install-recommends", ...args], { stdio: "inherit", env, timeout });
}
