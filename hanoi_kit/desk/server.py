"""The desk's addresses. Each begins with the key, and only the desk's own page may use them."""

import io
import logging
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask, Response, abort, jsonify, render_template, request, send_file
from flask.typing import ResponseReturnValue as Reply
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.serving import make_server

from hanoi_kit.course.gradebook import folder as outputs
from hanoi_kit.course.gradebook.book import AnotherClass
from hanoi_kit.desk import files
from hanoi_kit.desk.files import MAKERS
from hanoi_kit.desk.folder import DeskFolder
from hanoi_kit.errors import KitError, input_error
from hanoi_kit.handout.kit_copy import is_for_a_test
from hanoi_kit.messages import language, tr
from hanoi_kit.submission.limits import MB
from hanoi_kit.terminal import failure_in_words
from hanoi_kit.views.web import script, styles

_HERE = Path(__file__).parent
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(desk: DeskFolder, listener: socket.socket, key: str) -> None:
    """Return after Ctrl-C."""
    host, port = listener.getsockname()
    app = _guarded_app(f"{host}:{port}", key, desk.path / files.FOLDER)
    _add_course(app, desk, f"/{key}/")
    _add_results(app, desk, f"/{key}/")
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        make_server(host, port, app, threaded=True, fd=listener.fileno()).serve_forever()
    finally:
        desk.grading.stop()


def _guarded_app(host: str, key: str, upload_folder: Path) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_HERE)
    app.config["MAX_CONTENT_LENGTH"] = files.MOST_MEGABYTES * MB
    app.config["MAX_FORM_PARTS"] = files.MOST_FILES

    @app.before_request
    def refuse_strangers() -> None:
        has_key = secrets.compare_digest(request.path.split("/")[1].encode(), key.encode())
        is_own = request.headers.get("Host") == host and request.origin in (None, f"http://{host}")
        if not (has_key and is_own):
            abort(403, tr("Open the desk at the address that its window shows."))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Exception)
    def explain(error: Exception) -> Reply:
        if isinstance(error, RequestEntityTooLarge):
            return jsonify(error=_too_much()), 413
        if isinstance(error, HTTPException):
            return error
        message = failure_in_words(error).replace(f"{upload_folder}{os.sep}", "")
        status = 400 if isinstance(error, KitError | OSError) else 500
        return jsonify(error=message, isAnotherClass=isinstance(error, AnotherClass)), status

    return app


@contextmanager
def _uploaded(desk: DeskFolder) -> Iterator[list[Path]]:
    """The request's files. They arrive before its turn, so a slow upload holds nothing up."""
    sent = request.files.getlist("files")
    with desk.grading.turn, files.received(sent, desk.path / files.FOLDER) as paths:
        yield paths


def _too_much() -> str:
    limits = {"size": files.MOST_MEGABYTES, "files": files.MOST_FILES}
    return tr("The desk takes at most {size} MB and {files} files at once.", **limits)


def _add_course(app: Flask, desk: DeskFolder, root: str) -> None:
    @app.get(root)
    def page() -> Reply:
        try:
            course = desk.course()
            settings = course.settings()
            form = {"values": course.values, "settings": settings, "test": is_for_a_test(settings)}
        except (KitError, OSError) as error:
            form = {"problem": failure_in_words(error)}
        return render_template(
            "desk.html",
            **form,
            tr=tr,
            language=language(),
            desk=desk,
            limits=files,
            too_much=_too_much(),
            style=Markup(styles(_HERE / "desk.css")),
            script=Markup(script(_HERE / "desk.js")),
        )

    @app.post(f"{root}course")
    def change_course() -> Reply:
        with desk.grading.turn:
            if request.form.get("revision", desk.revision) != desk.revision:
                raise input_error("The course was changed somewhere else. Load this page again.")
            desk.change_course(request.form)
            return {"revision": desk.revision}

    @app.post(f"{root}exercises")
    def add_exercises() -> Reply:
        with _uploaded(desk):
            desk.add_exercises(desk.path / files.FOLDER)
        return {}

    @app.post(f"{root}unit")
    def add_unit() -> Reply:
        with desk.grading.turn:
            desk.add_unit()
        return {}

    @app.post(f"{root}make/<any({', '.join(MAKERS)}):kind>")
    def make(kind: str) -> Reply:
        name, data = MAKERS[kind](desk.course().settings(), desk.path)
        return send_file(io.BytesIO(data), as_attachment=True, download_name=name)


def _add_results(app: Flask, desk: DeskFolder, root: str) -> None:
    grading = desk.grading

    @app.get(f"{root}state")
    def state() -> Reply:
        return desk.state()

    @app.post(f"{root}grade")
    def grade() -> Reply:
        answer = request.form.get("answer")
        with _uploaded(desk) as paths, grading.dropping(bool(paths), answer == "afresh") as book:
            if desk.config.exists():
                book.change_settings(desk.course())
            elif not book.has_class:
                book.change_settings(language=language())
            files.hand_over(paths, book, is_same_class=answer == "add")
        return {}

    @app.post(f"{root}undo")
    def undo() -> Reply:
        grading.undo()
        return {}

    @app.post(f"{root}stop")
    def stop() -> Reply:
        grading.stop()
        return {}

    @app.post(f"{root}decisions")
    def decide() -> Reply:
        with _uploaded(desk) as paths, grading.changing() as book:
            book.decide(paths)
        return {}

    @app.get(f"{root}results/<path:name>")
    def result(name: str) -> Reply:
        """Only the outputs are served. Those to hand back wait for the last decision."""
        is_page = name == outputs.OVERVIEW or name.startswith(f"{outputs.PAGES}/")
        if name != outputs.OVERVIEW:
            grading.wait()
        path = (grading.results / name).resolve()
        is_inside = desk.path in path.parents and path.is_file()
        if not (is_inside and name in outputs.outputs_in(grading.results)):
            abort(404)
        if not is_page and not desk.state().get("handBack"):
            raise input_error("The grading is not finished.")
        data = io.BytesIO(path.read_bytes())
        return send_file(data, as_attachment=not is_page, download_name=path.name)
