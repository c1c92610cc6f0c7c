// Tells React and Preact of the tags. Where one's types are absent, its part does nothing.
// biome-ignore-all lint/suspicious/noTsIgnore: each line is an error only where those types are absent.

import type { Attributes } from "./common.js";

/** The properties of each tag that has been imported, by its name. */
// biome-ignore lint/suspicious/noEmptyInterface: each entry of the package adds its own tags.
export interface Tags {}

type ElementOf<Name> = HTMLElementTagNameMap[Name & keyof HTMLElementTagNameMap];
type Props<Name extends keyof Tags, Standard> = Attributes<Tags[Name]> & Omit<Standard, keyof Tags[Name]>;

// @ts-ignore
declare module "react" {
  namespace JSX {
    // @ts-ignore
    type NQueensStandardProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
    type NQueensTags = { [Name in keyof Tags]: Props<Name, NQueensStandardProps<ElementOf<Name>>> };
    interface IntrinsicElements extends NQueensTags {}
  }
}

// @ts-ignore
declare module "preact" {
  namespace JSX {
    // @ts-ignore
    type NQueensTags = { [Name in keyof Tags]: Props<Name, HTMLAttributes<ElementOf<Name>>> };
    interface IntrinsicElements extends NQueensTags {}
  }
}
