import http.client
import json
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from ner_rules import Error
from ner_rules.packs.options import LoadOptions
from ner_rules.tuning.suggest.changes import AddRule, block
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace


def post(url, name, request, **headers):
    address = urlsplit(url)
    connection = http.client.HTTPConnection(address.netloc)
    connection.request("POST", f"/api/{name}?{address.query}", json.dumps(request), headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_only_its_own_page_gets_in(serve):
    url, request = serve(), {"version": 1, "text": "gout", "label": "D"}
    before = Path("ills.txt").read_bytes()
    assert urlsplit(url).hostname == "127.0.0.1"
    assert post(url + "x", "add", request)[0] == post(url.partition("?")[0], "add", request)[0] == 403
    assert post(url, "add", request, Host="example.org")[0] == 403
    assert (
        post(url, "add", request, Origin="http://example.org")[0] == post(url, "add", request, Origin="null")[0] == 403
    )
    assert Path("ills.txt").read_bytes() == before
    assert post(url, "add", request, Origin=f"http://{urlsplit(url).netloc}")[0] == 200


@pytest.mark.parametrize(("name", "request_"), [("add", {}), ("accept", {"version": 1}), ("save", {}), ("x", [])])
def test_a_senseless_request_is_turned_down(serve, name, request_):
    assert post(serve(), name, request_)[0] == 400


def test_a_taken_port_is_explained(serve, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("tune", "gold.txt", "-r", "pack.yaml", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.status, "is taken" in result.err) == (2, True)


def test_no_edit_or_undo_overwrites_a_newer_file(serve, write):
    workspace = Workspace(Setup((Path("gold.txt"),), LoadOptions(("pack.yaml",))))
    change = block(workspace.current.extractor.pack, "cold", None)
    write("pack.yaml", Path("pack.yaml").read_bytes() + b"# newer\r\n")
    with pytest.raises(Error, match="changed meanwhile"):
        workspace.apply(change, "block")
    workspace.apply(change, "block")
    newest = write("pack.yaml", Path("pack.yaml").read_bytes() + b"# newest\r\n").read_bytes()
    with pytest.raises(Error, match="changed meanwhile"):
        workspace.undo()
    assert Path("pack.yaml").read_bytes() == newest


@pytest.mark.parametrize(
    "pack", ["gazetteers: {d: {entries: [gout], label: D}}", "extends: base.yaml\ndescription: |\n  x"]
)
def test_a_pack_of_lists_alone_takes_a_correction(write, pack):
    write("base.yaml", "gazetteers: {d: {entries: [gout], label: D}}")
    write("pack.yaml", pack)
    workspace = Workspace(Setup((write("gold.txt", "[bad gout](D)"),), LoadOptions(("pack.yaml",))))
    workspace.apply(AddRule("bad", "extend", "bad D"), "extend")
    assert workspace.current.report["exact"].micro.f1 == 1


@pytest.mark.parametrize("is_missing", [True, False], ids=["missing", "broken"])
@pytest.mark.parametrize(
    ("line", "broken", "mended"),
    [
        ("include: new/file", "phases: [", "description: mended"),
        ("extends: new/file", "phases: [", "gazetteers: {e: {entries: [cold], label: D}}"),
        ("gazetteers: {e: {file: new/file, label: D}}", "", "cold"),
    ],
)
def test_mending_a_file_that_no_good_run_has_read_is_noticed(write, line, broken, mended, is_missing):
    rules = "phases: [{name: p, rules: [{id: r, label: D, pattern: gout}]}]\n"
    write("pack.yaml", rules)
    workspace = Workspace(Setup((write("gold.txt", "[gout](D)"),), LoadOptions(("pack.yaml",))))
    if not is_missing:
        write("new/file", broken)
    write("pack.yaml", rules + line)
    workspace.refresh()
    assert workspace.error
    write("new/file", mended)
    workspace.refresh()
    assert not workspace.error
