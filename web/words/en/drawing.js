// Drawings for places where no script runs: what the page and the command say of them.

export default {
  "drawing.seeking": "Working towards it: at step {step}",
  "drawing.painting": "Drawing frame {frame} of {frames}",
  "drawing.ended": "The search ends at step {step}, so the drawing does too.",

  "error.drawing.long": "A range can go on for at most {most} steps, and this one goes on for {steps}.",
  "error.drawing.endless":
    'A range can go on for at most {most} steps, and this search is longer. Choose a range, such as "0-100".',
  "error.drawing.late": "The range begins at step {first}, but the search ends at step {last}.",
  "error.drawing.treeless": "This search is no backtracker, so it grows no tree.",
  "error.drawing.nodes":
    "A tree can have at most {most} nodes, and this one has more. Choose an earlier step, or a smaller board.",
  "error.drawing.leaves":
    "To fit a page, a tree in TikZ can have at most {most} leaves. This one fits up to step {step}. SVG holds more.",
  "error.drawing.format": "The {view} can be drawn as {formats}, but not as {format}.",
  "error.drawing.both": "Give --step or --range, not both.",
  "error.drawing.still": "The {view} as {format} shows one step, so it takes --step, not --range.",
  "error.drawing.speed": "--speed is for --format gif.",
  "error.drawing.chess": "Squares have chess names only up to N={most}.",
  "error.drawing.terminal": "A GIF cannot be shown in a terminal. Send it to a file: add > queens.gif",
  "error.drawing.sheet": "One picture holds at most {most} solutions, and this list has more.",

  saving: "Save as…",
  "saving.title": "For a slide, a README or a worksheet",
  "saving.what": "What to save",
  "saving.board": "Board",
  "saving.animation": "Animation",
  "saving.tree": "Tree",
  "saving.table": "Table",
  "saving.format": "Format",
  "saving.svg": "SVG",
  "saving.tikz": "TikZ",
  "saving.gif": "GIF",
  "saving.markdown": "Markdown",
  "saving.step": "Up to step",
  "saving.range": "Steps",
  "saving.speed": "Steps a second",
  "saving.save": "Save {format}",
  "saving.progress": "Share of the drawing done",
  "saving.file": "{name}, {size} KB",
  "saving.refused": "Not copied",
  "saving.preview": "Preview",
};
