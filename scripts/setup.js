// Checks Node, and installs the project's packages and any programs named: node scripts/setup.js [TOOL...]

import "./setup/node.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureTools } from "./setup/tools.js";

ensurePackages();
ensureTools(process.argv.slice(2));
