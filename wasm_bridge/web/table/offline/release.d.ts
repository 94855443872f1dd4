/** Put in by scripts/offline.js: the build's name, and the hash of each of its files. */
declare const RELEASE: { build: string; files: Record<string, string> };
