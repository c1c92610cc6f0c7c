"""Runs a Python program and reports what it does. It knows nothing of queens.

It needs the standard library alone, and runs under Python 3.9 or later and under Pyodide.
`running.run` is the way in, and web/programs/capture.js lists the messages that it sends.

It never reads a frame's variables. That keeps it fast, and avoids the bugs in `f_locals`
of Python 3.12.0 to 3.12.3 and 3.13.0.
"""
