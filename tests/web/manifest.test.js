import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { manifestOf } from "../../scripts/manifest.js";
import { inProject } from "./support/project.js";

const [, version] = /^version = "(.+)"$/m.exec(readFileSync(inProject("pyproject.toml"), "utf8"));

test("the manifest has the project's version, and no address unless it is given one", () => {
  assert.deepEqual(Object.keys(manifestOf({ id: "scuffle" }, "")), ["id", "version", "languages"]);
  assert.equal(manifestOf({}).version, version);
});

test("a repository's address, however it is written, gives those of its releases", () => {
  for (const end of ["", "/", ".git", ".git/ "]) {
    const { url, manifest, download } = manifestOf({}, `https://example.org/ann/scuffle${end}`);
    assert.equal(url, "https://example.org/ann/scuffle");
    assert.equal(manifest, `${url}/releases/latest/download/module.json`);
    assert.equal(download, `${url}/releases/download/v${version}/scuffle.zip`);
  }
});

test("anything else is refused, and a password is never published", () => {
  for (const repo of ["ann/scuffle", "git@example.org:ann/x", "https://example.org/ann", "https://a:b@example.org/c/d"])
    assert.throws(() => manifestOf({}, repo), /REPO must be/);
});
