// `import "nqueens-lab/element"` defines <n-queens>, and so does the classic script.

import { NQueensElement } from "./n-queens.js";

NQueensElement.define("n-queens");

export { NQueensElement };
