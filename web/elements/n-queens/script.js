// The entry of the classic script. gzip looks back only 32 KB, so like goes beside like: that saves 2 KB.

import "../../../wasm/search.wasm?bytes";
import "../../lessons/python-variables.js";
import "../../engine/algorithms.js";
import "../../lessons/python-listing.js";
import "../../lessons/listing.js";
import "../../words/en/algorithms.js";
import "../../words/en/figure.js";
import "../../words/en/pictures.js";
import "../../words/en/playing.js";
import "../../words/en/common.js";
import "./layout.css?inline";
import "../../views/styles/board.css?inline";
import "../../views/styles/panels.css?inline";
import "../../views/styles/inside.css?inline";
import "../base/styles.js";
import "../../engine/remote-run.js";
import "./index.js";
