"""The checker page: a static site that runs this package in the browser, on Pyodide.

`site.py` writes the folder, with `bundle.py`'s archive of code and data and the files in static/.
In the browser, static/worker.js unpacks that archive and passes each request to `checker.py`,
or to `desk.py` for the event desk.
"""
