// The module's own types, and what the community's Foundry types cannot know: our settings and flags, and 14's names.

type Json = import("../panel/types.js").Json;
type Mode = "public" | "gm" | "blind" | "self";
type Sender = { id: string; gm: boolean; name: string; mode: Mode; lang: import("../panel/types.js").Lang };

interface SettingConfig {
  "scuffle.lease": string;
  "scuffle.foe_numbers": boolean;
  "scuffle.sheet_attacks": boolean;
  "scuffle.ability_names": string;
  [key: `scuffle.rule_${string}`]: string | boolean;
  "core.messageMode": string;
}

interface FlagConfig {
  Combat: {
    scuffle: {
      fight: string;
      pages: Record<string, string>;
      /** The older events of a fight that was begun as version 2. */
      earlier: Record<string, string>;
      ways_out: string;
      closed: boolean;
      follows: string;
      opening: string;
    };
  };
  ChatMessage: { scuffle: { card: string; serial: number; combat: string } };
}

interface AssumeHookRan {
  ready: true;
}
