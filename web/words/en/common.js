// What every edge may have to say: of a bad argument, a board or a worker.

export default {
  locale: "en-US",
  square: "row {row}, column {column}",
  "along.row": "a row",
  "along.column": "a column",
  "along.diagonal": "a diagonal",

  "got.nothing": "nothing",
  "got.list": "a list",
  "got.object": "an object",
  "name.option": "The option {name}",
  "for.algorithm": " for {id}",
  "for.givens": " for a board with given queens or blocked squares",
  "error.whole": "{name} must be a whole number from {min} to {max}{context}; got {got}.",
  "error.number": "{name} must be a number from {min} to {max}; got {got}.",
  "error.choice": "{name} must be one of {choices}; got {got}.",
  "error.ambiguous": "{text} is ambiguous: it could mean {decimal} or {grouped}. Type one of those.",
  "error.givens": "The algorithm {id} cannot honour given queens or blocked squares. Use one of {able}.",
  "error.all": "The algorithm {id} cannot find all solutions. Use one of {able}.",
  "error.option": "The algorithm {id} has the options {options}; got {got}.",
  "error.option.none": "The algorithm {id} has no options; got {got}.",

  "error.square.twice": "{name}: {square} is given twice.",
  "error.square.blocked": "{name}: {square} is blocked.",
  "error.square.off": "{name}: {square} is off the board, which runs from 0 to {last}.",

  "error.version": "This link is of version {got}, and this copy of the lab reads version {known}.",
  "error.trace.broken": "The recorded run is cut off, or is not JSON.",
  "error.trace.foreign": "This is not a recorded run: its format is not nqueens-trace.",
  "error.trace.version": "The recorded run is of version {got}, and this copy of the lab reads version 1.",
  "error.trace.altered": "The recorded run has been altered since it was recorded.",
  "error.trace.large": "The recorded run is too large: the limit is {most} MB.",
  "error.memory": "There is not enough memory for a board of this size.",
  "error.unverified": "The solver's answer failed verification. Please report this.",
  "error.blocked":
    "WebAssembly is blocked here, by the browser's settings or by a Content-Security-Policy without 'wasm-unsafe-eval'.",
  "error.worker.stopped": "The worker stopped: {cause}.",
  "error.worker.closed": "The worker was closed.",
  "worker.stillborn": "it could not start",
  "worker.silent": "it no longer answers",
  "worker.exited": "it exited with code {code}",
};
