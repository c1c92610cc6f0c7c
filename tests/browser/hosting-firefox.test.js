import { describe } from "node:test";
import { useBrowser } from "../support/browser.js";
import { testHosting } from "./hosting.js";

describe("hosted in Firefox", () => testHosting(useBrowser("firefox")));
