// The Foundry module's manifest, as it is published.
import { LANGUAGES, VERSIONS } from "../wasm_bridge/web/generated/data.js";

/**
 * Where a repository's releases keep the module, in the form that GitHub gives them.
 * @param {string} repo
 */
function addresses(repo) {
  const url = /^https?:\/\/[^\s/?#@]+\/[^\s/?#]+\/[^\s/?#]+$/.exec(repo.replace(/(\.git)?\/*$/, ""))?.[0];
  if (!url) throw new Error("REPO must be a repository's web address, as in REPO=https://host/owner/name");
  return {
    url,
    // Foundry looks here for updates, so it names no version.
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${VERSIONS.scuffle}/scuffle.zip`,
  };
}

/**
 * @param {object} written The manifest in the sources.
 * @param {string} [repo] Without it, the manifest has no address.
 */
export function manifestOf(written, repo) {
  const languages = LANGUAGES.map(({ value, label }) => ({ lang: value, name: label, path: `lang/${value}.json` }));
  return { ...written, version: VERSIONS.scuffle, languages, ...(repo && addresses(repo.trim())) };
}
