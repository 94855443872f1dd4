// What the panel is given. Python has already worded all of it, and left out what the viewer may not see.

export type Lang = keyof typeof import("../generated/data.js").WORDS;
export type Json = Record<string, any>;
export type Side = "investigators" | "opponents" | "bystanders";
export type Labelled = { value: string; label: string };
export type Choice = { points: number; chance: string | null; warning: string | null };
export type Problem = { path: string; code: string; message: string };

export interface Row {
  name: string;
  id: string | null;
  side: Side;
  place: number | null;
  reason: string;
  current: boolean;
  active: boolean;
  conscious: boolean;
  hidden: boolean;
  /** Those that this viewer may use for them in another's turn. */
  powers: Power[];
  weapon: string;
  conditions: string[];
  notes: string;
  health: { pool: number; rating: number; floor: number; wound: string } | null;
  /** Those that `matters` marks are on the row's one line. */
  pools: { ability: string; label: string; pool: number; rating: number; bonus: number; matters: boolean }[];
  defence: string | null;
  /** What the optional rules know of them, such as a resistance. */
  nature: string[];
  /** The weapons that they could part with. `which` counts those of one name. */
  carried: (Labelled & { weapon: string; which: number })[];
}

export interface Spending {
  summary: string;
  choices: Choice[];
  least: number;
  most: number;
  /** The default. */
  spend: number;
}

/** `text` says why, and `label` what the command does. */
export interface Suggestion {
  text: string;
  label: string;
  command: Json;
}

/** With no options it is on or off. With `points`, the options are pools, and each may pay up to so many. */
export interface Offer {
  name: string;
  label: string;
  options: Labelled[] | null;
  points: Record<string, number> | null;
}

export interface Question {
  form: "die" | "yes_no" | "points" | "times" | "waiting";
  label: string;
  text: string;
  choices: Choice[];
  most: number;
}

/** Each of a help's `doses` is a number of points, where the pool ends up, and the two in a sentence. */
export interface Patient {
  name: string;
  grave: boolean;
  state: string;
  helps: { label: string; doses: { points: number; result: string; text: string; command: Json }[] }[];
}

export interface Recovery {
  patients: Patient[];
  healers: string[];
  /** What treating everyone would do, if anything. */
  treat: string | null;
  left_behind: string[];
  /** Whether any investigator is left for a rest or another scene. */
  goes_on: boolean;
}

/** `lines` say who is bleeding and how long each has. A rest must answer the `question`. */
export interface Bleeding {
  lines: string[];
  question: string;
}

/** The legal values of those of an action's fields that have only a few. */
export type Choices = Record<string, Labelled[]>;

/** An action of the turn. Its form asks for the `fields`, and folds away the GM's `rulings`. */
export interface Move {
  do: string;
  label: string;
  /** `label` names the choice, and `button` says what pressing it does. */
  options: { label: string; button: string; command: Json; warning: string | null; test: Spending | null }[];
  fields: string[];
  rulings: string[];
  choices: Choices;
}

/** `terms` are the cost and the uses left. With no `refusal`, `command` lacks only the choices that are listed. */
export interface Power {
  label: string;
  terms: string;
  about: string;
  refusal: string | null;
  command: Json;
  amounts: { times: number; price: string; test: Spending | null }[];
  /** It takes up to `area` of them. */
  targets: { name: string; likely: boolean }[];
  area: number;
  allies: string[];
}

/** A GM's command. It is `timely` if this moment calls for it. */
export interface Tool {
  do: string;
  group: string;
  timely: boolean;
  choices: Choices;
}

export interface Turn {
  fighter: string;
  automatic: boolean;
  plan: string | null;
  /** All but the attack and the wrestle, which share a form. */
  moves: Move[];
  powers: Power[];
  /** Whom they may attack. */
  targets: { name: string; likely: boolean }[];
  weapons: Labelled[];
  wrestle: string[];
  wrestle_unaware: string[];
  /** Those whom their Medic or Shrink could help. */
  aid: Patient[];
  /** Why they lose the turn, if they do. */
  stopped: string | null;
}

export interface Screen {
  revision: number;
  title: string | null;
  notes: string;
  status: string[];
  winner: string | null;
  rules: Json;
  rows: Row[];
  question: Question | null;
  turn: Turn | null;
  /** Once the fight is over. */
  recovery: Recovery | null;
  /** For the GM, while an investigator is bleeding. */
  bleeding: Bleeding | null;
  suggestions: Suggestion[];
  tools: Tool[];
  reminders: { name: string; notes: string }[];
  /** In passing order, whom this viewer may give the turn to. */
  may_go_next: string[];
  /** The `seq` of the last command's first event. Its dice and answers are part of it. */
  latest: number | null;
}

export interface Preview extends Spending {
  range: string | null;
  ranges: Labelled[];
  /** The optional rules' choices that this attack allows, and what stands of those that were made. */
  offers: Offer[];
  chosen: Json;
  /** How many further targets it may have, among `others`. */
  also: number;
  others: string[];
  notes: string[];
  suggestion: Suggestion | null;
}

export interface Rolled {
  face: number;
  kind: "success" | "failure" | "damage" | "plain";
}

export interface Line {
  seq: number;
  type: string;
  text: string;
  rules: string[];
  span: [number, number] | null;
  /** Those that the viewer may see. Lines that an early release stored have none. */
  dice?: Rolled[];
}

/** The page and Foundry are the two hosts. Each method rejects with an Error whose message is fit to show. */
export interface Host {
  /** Plays a command. The host rolls the dice, stores the result, and draws the panel again. */
  send(command: Json): Promise<void>;
  /** A bridge op on the current state: `preview` for anyone, the others for the GM. */
  ask(op: string, fields?: Json): Promise<any>;
  /** A face, for a die that the fight is waiting for. */
  roll?(): number;
  /** Takes the party on to new foes. */
  nextScene?(): unknown;
  /** Where stat blocks wait to join the fight, if the host stores them. */
  joining?: import("./adding/waiting.js").Box;
  /** Changes whenever a preview might, though no command has been played. */
  outlook?(): unknown;
}

/** Whom the current fighter may attack, and whom the viewer has picked. */
export interface Aiming {
  names: string[];
  target?: string;
  aimAt(name?: string): void;
}

export interface PanelProps {
  host: Host;
  screen: Screen;
  lines: Line[];
  gm: boolean;
  /** Whether this viewer plays the current turn or answers the current question. */
  inControl: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** A fighter that the viewer has marked as a target outside the panel. */
  marked?: string;
  showEarlier?: () => void;
  /** Whether the panel is in another program's page, and so must leave it the keys and the focus. */
  guest?: boolean;
  /** Whether players have a screen of this fight, as they always do in another program. */
  watched?: boolean;
}
