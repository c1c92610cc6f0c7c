// What every edge may have to say: of a bad argument, a board or a worker.

export default {
  locale: "en-US",
  square: "row {row}, column {column}",
  "along.row": "a row",
  "along.column": "a column",
  "along.diagonal": "a diagonal",
  "time.days": "{count} days",
  "time.years": "{count} years",

  "got.nothing": "nothing",
  "got.list": "a list",
  "got.object": "an object",
  "name.option": "The option {name}",
  "for.algorithm": " for {id}",
  "for.givens": " for a board with given queens or blocked squares",
  "error.whole": "{name} must be a whole number from {min} to {max}{context}; got {got}.",
  "error.number": "{name} must be a number from {min} to {max}; got {got}.",
  "error.choice": "{name} must be one of {choices}; got {got}.",
  "error.range": '{name} must be a first and a last step, such as "10-40"; got {got}.',
  "error.ambiguous": "{text} is ambiguous: it could mean {decimal} or {grouped}. Type one of those.",
  "error.givens": "The algorithm {id} does not support given queens or blocked squares. Use one of {able}.",
  "error.all": "The algorithm {id} cannot find all solutions. Use one of {able}.",
  "error.option": "The algorithm {id} has the options {options}; got {got}.",
  "error.option.none": "The algorithm {id} has no options; got {got}.",
  "error.start": "{name} must be a list of {n} columns, one for each row, from 0 to {last}; got {got}.",
  "error.start.length":
    "{name} must have {n} {n|column|columns}, one for each row, from 0 to {last}; got {length}.",
  "error.start.column": "{name} must have whole numbers from 0 to {last}; got {got} for row {row}.",
  "error.start.twice": "For {id}, {name} must have each column once; got {column} twice.",
  "error.start.unable": "The algorithm {id} does not accept a {name}. Use one of {able}.",

  "error.square.twice": "{name}: {square} is listed twice.",
  "error.square.blocked": "{name}: {square} is blocked.",
  "error.square.off": "{name}: {square} is off the board. Rows and columns are numbered from 0 to {last}.",

  "error.version":
    "This link uses format version {got}, but this copy of the lab reads only version {known}.",
  "error.trace.broken": "The recorded run is incomplete, or is not valid JSON.",
  "error.trace.foreign": "This is not a recorded run: its format is not nqueens-trace.",
  "error.trace.version":
    "The recorded run uses format version {got}, but this copy of the lab reads only versions 1 and 2.",
  "error.trace.altered": "The recorded run has been altered since it was recorded.",
  "error.trace.source": "The recorded run's program is too long: the limit is {most} characters.",
  "error.trace.large": "The recorded run is too large: the limit is {most} MB.",
  "error.memory": "There is not enough memory for a board of this size.",
  "error.unverified": "The solver's answer failed verification. Please report this.",
  "error.blocked":
    "WebAssembly is blocked here, by the browser's settings or by a Content-Security-Policy without 'wasm-unsafe-eval'.",
  "error.worker.stopped": "The worker stopped: {cause}.",
  "error.worker.closed": "The worker was closed.",
  "worker.stillborn": "it could not start",
  "worker.silent": "it no longer responds",
  "worker.exited": "it exited with code {code}",
};
