import { describe } from "node:test";
import { useBrowser } from "../support/browser.js";
import { testHosting } from "./hosting.js";

describe("hosted in Chromium", () => testHosting(useBrowser("chromium")));
