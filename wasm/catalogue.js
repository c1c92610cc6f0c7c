// Written by build.sh from the table in c/algorithms/.
export default [
  {"id":"enumerate-all","name":"Try every board","family":"enumeration","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":false,"options":{}},
  {"id":"enumerate-some","name":"Abandon illegal boards","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":false,"options":{}},
  {"id":"enumerate-rows","name":"One queen a row","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{}},
  {"id":"permutations","name":"Permutations","family":"enumeration","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":false,"options":{}},
  {"id":"bitmask","name":"Bit masks","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{}},
  {"id":"forward-checking","name":"Forward checking","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{"fewest":{"default":1,"min":0,"max":1,"whole":true}}},
  {"id":"dancing-links","name":"Dancing links","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{}},
  {"id":"hill-climbing","name":"Hill climbing","family":"local","maxN":64,"maxWatchN":64,"exhaustive":false,"completes":false,"options":{"sideways":{"default":0,"min":0,"max":1000000,"whole":true},"restarts":{"default":100,"min":0,"max":1000000,"whole":true}}},
  {"id":"annealing","name":"Simulated annealing","family":"local","maxN":64,"maxWatchN":64,"exhaustive":false,"completes":false,"options":{"temperature":{"default":0.5,"min":0.01,"max":100,"whole":false},"cooling":{"default":0.9999,"min":0.5,"max":1,"whole":false},"moves":{"default":200000,"min":1,"max":1000000000,"whole":true}}},
  {"id":"genetic","name":"Genetic algorithm","family":"local","maxN":64,"maxWatchN":64,"exhaustive":false,"completes":false,"options":{"population":{"default":50,"min":2,"max":200,"whole":true},"mutation":{"default":0.8,"min":0,"max":1,"whole":false},"generations":{"default":5000,"min":0,"max":1000000000,"whole":true}}},
  {"id":"min-conflicts","name":"Min-conflicts","family":"local","maxN":10000,"maxWatchN":64,"exhaustive":false,"completes":false,"options":{"moves":{"default":200,"min":0,"max":1000000000,"whole":true},"restarts":{"default":50,"min":0,"max":1000000,"whole":true}}},
  {"id":"swap-repair","name":"Swap and repair","family":"local","maxN":10000000,"maxWatchN":64,"exhaustive":false,"completes":false,"options":{"restarts":{"default":1000,"min":0,"max":1000000,"whole":true}}},
  {"id":"construction","name":"Closed formula","family":"formula","maxN":10000000,"maxWatchN":64,"exhaustive":false,"completes":false,"options":{}},
  {"id":"tightest-line","name":"Tightest line","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{}},
  {"id":"arc-consistency","name":"Arc consistency","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{}},
  {"id":"weighed-lines","name":"Weighed lines","family":"backtracking","maxN":64,"maxWatchN":64,"exhaustive":true,"completes":true,"options":{}},
];
