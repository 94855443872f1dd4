// What a phone and the GM's tab say to each other, as JSON. The server passes it on unread.
import type { Json, Lang, Line, Screen } from "../../panel/types.js";
import type { View } from "../players/channel.js";

/** The name of the investigator that a device plays. The empty name is the players' screen. */
export type Player = string;

/** A phone says this when it connects, and again when its language or its request changes. */
export interface Hello {
  type: "hello";
  /** The secret by which the GM's tab knows this device again. */
  device: string;
  lang: Lang;
  wants: Player | null;
}

/** A command to play or to preview. A phone repeats it after each reconnection, until it has the reply. */
export interface Call {
  type: "call";
  id: string;
  op: string;
  scene: string;
  command: Json;
}

/** `fault` is the code of a phone's own words, and `refusal` is the core's message. */
export interface Reply {
  type: "reply";
  id: string;
  reply?: Json;
  fault?: string;
  refusal?: string;
}

export interface Picture {
  type: "picture";
  build: string;
  /** The investigators to pick from. They are all that a device is told until it is admitted. */
  names: string[];
  /** The number by which the GM tells this device's request from another's. */
  code: number;
  wants: Player | null;
  player: Player | null;
  /** A random name for the fight. Revisions begin at 0 in each, so they alone cannot date a tap. */
  scene?: string;
  /** With `adds`, the lines follow those that the phone has. */
  fight?: { screen: Screen; in_control: boolean; lines: Line[]; adds: boolean };
  tv?: { lang: Lang; dark: boolean; view: View | null };
  failed?: boolean;
}
