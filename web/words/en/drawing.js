// Drawings for places where no script runs: what the page and the command say of them.

export default {
  "drawing.seeking": "Running the search: step {step}",
  "drawing.painting": "Drawing frame {frame} of {frames}",
  "drawing.ended": "The search ends at step {step}, so the drawing ends there too.",

  "error.drawing.long": "A range can cover at most {most} steps, but this one covers {steps}.",
  "error.drawing.endless":
    'A range can cover at most {most} steps, but this search is longer. Choose a range, such as "0-100".',
  "error.drawing.late": "The range begins at step {first}, but the search ends at step {last}.",
  "error.drawing.treeless": "This algorithm does not backtrack, so it has no search tree.",
  "error.drawing.nodes":
    "A tree can have at most {most} nodes, but this one has more. Choose an earlier step or a smaller board.",
  "error.drawing.leaves":
    "To fit on a page, a TikZ tree can have at most {most} leaves. This tree fits up to step {step}. For a larger tree, use SVG.",
  "error.drawing.format": "The {view} can be drawn as {formats}, but not as {format}.",
  "error.drawing.both": "Give --step or --range, not both.",
  "error.drawing.still": "The {view} as {format} shows a single step, so use --step instead of --range.",
  "error.drawing.speed": "--speed applies only to --format gif.",
  "error.drawing.chess": "Chess notation is available only up to N={most}.",
  "error.drawing.terminal": "A GIF cannot be shown in a terminal. To save it in a file, add > queens.gif",
  "error.drawing.sheet": "One picture can show at most {most} solutions, but this list has more.",

  saving: "Save as…",
  "saving.title": "Save for a slide, a README or a worksheet",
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
  "saving.speed": "Steps per second",
  "saving.save": "Save {format}",
  "saving.progress": "Progress of the drawing",
  "saving.file": "{name}, {size} KB",
  "saving.refused": "Could not copy",
  "saving.preview": "Preview",
};
