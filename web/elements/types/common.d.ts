// What the types of all the tags share.

import type { Frame } from "../../engine/types.js";

export interface CommonProperties {
  theme: "" | "light" | "dark";
  lang: string;
  base: 0 | 1;
  orientation: "rows" | "columns";
  words: Record<string, string>;
}

/** Row and column pairs: "3,3 4,1", or [[3, 3], [4, 1]]. */
export type Squares = string | number[][];

/** In markup a number may be its text, and a switch is on if it is merely there. */
type Written<Value> = Value extends number
  ? Value | `${Value}`
  : Value extends boolean
    ? Value | `${Value}` | ""
    : Value;

export type Attributes<Properties> = { [Name in keyof Properties]?: Written<Properties[Name]> | undefined };

declare global {
  // They bubble, so the document and the window hear them too.
  interface GlobalEventHandlersEventMap {
    "nqueens-frame": CustomEvent<Frame>;
    "nqueens-solution": CustomEvent<Frame>;
    "nqueens-end": CustomEvent<Frame>;
    "nqueens-change": CustomEvent<{ n: number; queens: number[][]; blocked: number[][] }>;
    "nqueens-answer": CustomEvent<{ right: boolean; score: number; asked: number }>;
    "nqueens-error": CustomEvent<{ message: string; error: unknown }>;
  }
}
