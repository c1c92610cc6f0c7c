// Counting, with its checkpoints and shards.

export default {
  "for.count": " for a count",
  "part.whole": "N={n}",
  "part.shard": "shard {shard}/{shards} of N={n}",
  "part.record": "{source} (record {number})",
  "part.more": "{shards} and {count} more",
  "count.progress": "{percent}, about {time} left",
  "error.count.blocked": "Counting needs WebAssembly with SIMD, which could not start here: {cause}",
  "error.count.memory": "The counter ran out of memory ({cause}). Try fewer workers.",
  "error.count.machine": "N={n} needs {each} MB of memory, but this computer has only {there} MB.",
  "error.count.workers":
    "N={n} needs {each} MB of memory per worker, which is {needed} MB for {asked}. This computer has {there} MB, which is enough for {fitting}.",
  "error.count.tab":
    'N={n} would take about {hours} hours on one core. In a browser, the limit is N={most}. For larger boards, run "nqueens count {n}" in a terminal.',
  "error.saved.foreign": "{source} is not a checkpoint or a shard's result.",
  "error.saved.text": "{source} is not a checkpoint or a shard's result: it is not valid JSON.",
  "error.saved.cut": "{source} is incomplete or damaged: it is not valid JSON.",
  "error.saved.empty": "{source} is empty.",
  "error.saved.version":
    "{source} uses format version {version}, but this release reads only version {known}.",
  "error.saved.damaged": '{source} is damaged: its "{field}" field contains {got}.',
  "error.saved.altered": "{source} has been altered: its checksum does not match.",
  "error.saved.several": "{source} contains several results, but a checkpoint must contain exactly one.",
  "error.saved.part": "{source} belongs to {part}, not to {wanted}.",
  "error.saved.division":
    '{source} divides the work by the method {got}, but this release knows only "{division}". It may have been written by a later release.',
  "error.merge.part": "{source} contains {part}, but {first} contains {firstPart}.",
  "error.merge.division":
    "{source} divides the work by the method {got}, but {first} uses {division}. Count every shard with the same release.",
  "error.merge.unfinished":
    "{source} contains {part}, which is unfinished: {done} of its {jobs} jobs are done.",
  "error.merge.missing": "{count|Shard|Shards} {shards} {count|is|are} missing.",
  "error.merge.repeated": "Shard {shard} appears twice: in {first} and in {source}.",
};
