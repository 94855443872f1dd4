import js from "@eslint/js";
import globals from "globals";

const FOUNDRY = [
  ...["game", "ui", "canvas", "foundry", "CONFIG", "CONST", "Hooks", "Roll", "fromUuid", "fromUuidSync"],
  ...["Actor", "ChatMessage", "Combat", "Combatant", "Item", "Scene", "TokenDocument", "User"],
];
const foundryGlobals = Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"]));
const ADAPTER = "wasm_bridge/web/foundry/adapter/*.js";
const WORKER = ["wasm_bridge/web/**/worker.js", "wasm_bridge/web/engine/python.js"];

export default [
  { ignores: [".*/", "build/", "dist/", "wasm_bridge/web/generated/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["*.js", "scripts/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["wasm_bridge/web/**/*.js"], ignores: WORKER, languageOptions: { globals: globals.browser } },
  { files: WORKER, languageOptions: { globals: { ...globals.worker, PYODIDE_LOCK: "readonly", RELEASE: "readonly" } } },

  // Foundry cannot run in our tests, so all use of it stays in one folder that is small enough to read.
  { files: [ADAPTER], languageOptions: { globals: foundryGlobals } },
  {
    files: ["wasm_bridge/web/**/*.js"],
    ignores: [ADAPTER],
    rules: {
      "no-undef": ["error", { typeof: true }],
      "no-restricted-properties": [
        "error",
        ...["globalThis", "window", "self"].flatMap((object) =>
          FOUNDRY.map((property) => ({ object, property, message: "Only the adapter may touch Foundry's globals." })),
        ),
      ],
    },
  },

  // A test runs in Node, and passes functions to the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
  { files: ["tests/web/foundry/**/*.js"], languageOptions: { globals: foundryGlobals } },
];
