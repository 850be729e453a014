"""The whole course in one web page. `page/` is its script and style, `worker/` its Python."""
