"""Records what an unchanged Python program does to its board.

It needs the standard library alone, and runs under Python 3.9 or later and under Pyodide.
`session.trace` is the way in. docs/reading-programs.md describes the method.
"""
