import os
import subprocess


def test_luajit_reads_the_headers_as_they_are(root):
    script, library = root / "examples/ffi/lua/demo.lua", os.environ["COMBGAMES_LIBRARY"]
    output = subprocess.check_output(["luajit", script, root / "include", library], text=True)
    assert [line.split("\t")[1] for line in output.splitlines()] == ["3", "2", "28", "222"]
