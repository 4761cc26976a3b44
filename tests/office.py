"""Small office documents made from snippets of XML, and the programs that write and judge real ones."""

import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
WORD_NAMES = (
    f'xmlns:w="{W}" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    ' xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'
)
OPEN_NAMES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name or prefix}:1.0"'
    for prefix, _, name in (
        each.partition("=")
        for each in "office text style table draw=drawing fo=xsl-fo-compatible svg=svg-compatible".split()  # noqa: SIM905
    )
) + (' xmlns:xlink="http://www.w3.org/1999/xlink"')
RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"


def packed(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, 0 if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return data.getvalue()


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def relationships(**targets):
    listed = (f'<Relationship Id="{kind}" Type="{RELATIONSHIP}{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{"".join(listed)}</Relationships>'


def docx(body, styles="", **members):
    return packed(
        {
            "_rels/.rels": relationships(officeDocument="word/document.xml"),
            "word/_rels/document.xml.rels": relationships(styles="styles.xml"),
            "word/document.xml": f"<w:document {WORD_NAMES}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {WORD_NAMES}>{styles}</w:styles>",
        }
        | members
    )


def run(text, properties=""):
    return f'<w:r>{properties and f"<w:rPr>{properties}</w:rPr>"}<w:t xml:space="preserve">{text}</w:t></w:r>'


def odt(body, styles="", **members):
    content = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    content += f"<office:body><office:text>{body}</office:text></office:body>"
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {OPEN_NAMES}>{content}</office:document-content>",
        }
        | members
    )


def needs(program):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")


def pandoc(*arguments, input=None):
    needs("pandoc")
    return subprocess.run(["pandoc", *arguments], input=input, capture_output=True, check=True, encoding="utf-8").stdout


_MACRO = """<?xml version="1.0" encoding="UTF-8"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">
Sub Save(source, command, target, filter)
    Dim opening(0) As New com.sun.star.beans.PropertyValue, saving(0) As New com.sun.star.beans.PropertyValue
    opening(0).Name = "Hidden" : opening(0).Value = True
    saving(0).Name = "FilterName" : saving(0).Value = filter
    document = StarDesktop.loadComponentFromURL(source, "_blank", 0, opening())
    If Len(command) Then
        dispatcher = createUnoService("com.sun.star.frame.DispatchHelper")
        dispatcher.executeDispatch(document.CurrentController.Frame, command, "", 0, Array())
    End If
    document.storeToURL(target, saving())
    document.close(True)
End Sub
Sub Main
    On Error Resume Next
    {}
End Sub
</script:module>"""
_FILTERS = {".odt": "writer8", ".docx": "MS Word 2007 XML"}
_COMMANDS = {"accept": ".uno:AcceptAllTrackedChanges", "reject": ".uno:RejectAllTrackedChanges", "open": ""}


def libreoffice(profile, jobs):
    """Each job is a file, what to do with its tracked changes, and the file to save it as."""
    needs("soffice")
    command = ["soffice", "--headless", f"-env:UserInstallation={profile.as_uri()}"]
    module = profile / "user/basic/Standard/Module1.xba"
    if not module.exists():
        subprocess.run([*command, "--terminate_after_init"], capture_output=True, timeout=300)
    calls = (
        f'Save("{Path(source).resolve().as_uri()}", "{_COMMANDS[action]}", "{Path(target).resolve().as_uri()}",'
        f' "{_FILTERS[Path(target).suffix]}")'
        for source, action, target in jobs
    )
    module.write_text(_MACRO.format("\n".join(calls)))
    subprocess.run([*command, "macro:///Standard.Module1.Main"], capture_output=True, timeout=300)
    assert [target for _, _, target in jobs if not Path(target).exists()] == []
