// What the community's Foundry types cannot know: our settings and flags, and Foundry 14's names.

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
  Actor: { scuffle: { corrections: string; carried: string } };
  ChatMessage: { scuffle: { card: string; serial: number; combat: string } };
}

interface AssumeHookRan {
  ready: true;
}
