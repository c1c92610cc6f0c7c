// The entry of the classic script. gzip looks back only 32 KB, so like goes beside like: this order saves 3 KB.

import "../../engine/remote-run.js";
import "../../../wasm/search.wasm?bytes";
import "../../engine/algorithms.js";
import "../../lessons/python-variables.js";
import "../../lessons/python-listing.js";
import "../../words/en/common.js";
import "../../words/en/playing.js";
import "../../words/en/figure.js";
import "../../words/en/pictures.js";
import "../../words/en/algorithms.js";
import "../../lessons/listing.js";
import "./layout.css?inline";
import "../base/styles.js";
import "../../views/styles/board.css?inline";
import "../../views/styles/panels.css?inline";
import "../../views/styles/inside.css?inline";
import "../../views/space.js";
import "./panes.js";
import "../base/tag.js";
import "../../engine/trace.js";
import "./index.js";
