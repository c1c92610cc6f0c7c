// The entry of the classic script. gzip looks back only 32 KB, so like goes beside like: this order saves 3 KB.

import "../../engine/remote-run.js";
import "../../views/fields.js";
import "../../words/say.js";
import "../../views/frame-picture.js";
import "./advice.js";
import "../../lessons/python-variables.js";
import "../../lessons/python-listing.js";
import "../../words/en/common.js";
import "../../words/en/pictures.js";
import "../../words/en/figure.js";
import "../../words/en/playing.js";
import "../../words/en/algorithms.js";
import "../../lessons/listing.js";
import "../../views/styles/inside.css?inline";
import "./layout.css?inline";
import "../base/styles.js";
import "../../views/styles/panels.css?inline";
import "../../views/styles/board.css?inline";
import "../base/visibility.js";
import "./panes.js";
import "../../lessons/recorded-listing.js";
import "../../engine/trace.js";
import "./index.js";
