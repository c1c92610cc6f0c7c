"""What people call things. A name is never more than a hint."""

import re

SIZE = re.compile(
    r"_*(n|nq|order|side|dim(ension)?|(board|grid|chess\w*|queens?|n)?_?size|tam(año|anho|ano)?(_?tab\w*)?"
    r"|taille|(n|num|number|no|nb|total)_?(of_?)?(queens?|rows|reinas|rainhas)|queens?_?(count|num|number)"
    r"|(board|grid)_?(n|len|length|dim|width))",
    re.IGNORECASE,
)
LINE = re.compile(r"(cur\w*|start\w*)?_?(rows?|col|column|[rckixy]|depth|level|index|idx|start|cur)", re.I)
ROW = re.compile(r"r|(\w+_)?row(_\w+)?|fila|linha|ligne", re.IGNORECASE)
COLUMN = re.compile(r"c|(\w+_)?col(umn)?(_\w+)?|columna|coluna|colonne", re.IGNORECASE)
BOARD = re.compile(r"board|queen|grid|state|pos|cur|tab|chess|perm|col", re.IGNORECASE)
SCRATCH = re.compile(r"neighbo|te?mp|new|next|child|cand|copy|succ|trial|diag|conflict|move", re.IGNORECASE)
RESULTS = re.compile(r"sol|res|ans|found|out|ret|all|count|total", re.IGNORECASE)
SOLVER = re.compile(r"queen|solve|main|total|count|run", re.IGNORECASE)
PUZZLE = r"queen|board|diag|attack|safe|reina|rainha|reine|dame|皇后|\bcol|\babs\("
