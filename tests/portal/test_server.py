import io
import logging
import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from grader.cli.portal import USUAL_PORT, port_for
from grader.portal.checking import MAX_UPLOAD
from grader.portal.server import names_no_path
from grader.rounds.record.folder import Record
from tests.browsing import serving
from tests.helpers import launch, run
from tests.portal.rounds import invite, planned, work

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def post(address, path, chunked=False, **fields):
    boundary, body = encode_multipart(fields)
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    headers |= {"Host": "other.example", "X-Forwarded-Host": "other.example"}
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request("POST", path, iter([body]) if chunked else body, headers)
        response = connection.getresponse()
        return response.status, response.headers["Location"] or response.read().decode()


def file_of(data):
    return FileStorage(io.BytesIO(data), "work.zip")


def test_a_receipt_outlasts_a_kill_while_a_run_holds_the_lock(tmp_path):
    invitations, data = planned(tmp_path), work()
    ada = invite(invitations, "Ada")
    with Record(tmp_path).locked(print), launch("portal", tmp_path, "--port", 0) as process:
        try:
            address = process.stdout.readline().decode().strip()
            post(address, f"/{ada.secret}/start", language="python")
            answer = post(address, f"/kata/{ada.secret}/upload", work=file_of(data))
        finally:
            process.kill()
        assert ada.secret not in str(process.communicate())
    assert address.startswith("http://127.0.0.1:") and answer == (303, f"../{ada.secret}#receipt")
    [upload] = invitations.uploads_of(ada)
    assert invitations.zip_of(ada, upload).read_bytes() == data


def test_slow_cut_off_and_large_uploads_hold_up_nobody(tmp_path):
    invitations = planned(tmp_path)
    ada = invite(invitations, "Ada")
    path = f"/{ada.secret}/upload"
    with serving("portal", tmp_path, "--port", 0) as address, ExitStack() as stack:
        for _ in range(120):
            slow = socket.create_connection(("127.0.0.1", urlsplit(address).port))
            stack.enter_context(slow)
            slow.sendall(f"POST {path} HTTP/1.1\r\nContent-Length: 999\r\n\r\nPK".encode())
        post(address, f"/{ada.secret}/start", language="python")
        status, page = post(address, path, chunked=True, work=file_of(bytes(MAX_UPLOAD + 2**21)))
        assert status == 413 and "not accepted" in page
        stack.close()
        assert post(address, path, chunked=True, work=file_of(work()))[0] == 303
    assert len(invitations.uploads_of(ada)) == 1


def test_the_log_of_waitress_gets_no_path():
    record = logging.makeLogRecord({"msg": "Exception while serving /secret"})
    assert names_no_path(record) and record.getMessage() == "Exception"


def test_the_port_follows_the_plan_only_without_a_proxy():
    assert port_for("http://localhost:8000") == 8000
    assert port_for("https://example.com:8443") == port_for("") == USUAL_PORT


def test_it_needs_a_plan_and_a_free_port(tmp_path):
    assert "has no round.toml" in run("portal", tmp_path).stderr
    planned(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("portal", tmp_path, "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "another --host or --port" in result.stderr
