"""reStructuredText. In a case, the words that the corrector may change are those in `expected`."""
# ruff: noqa: E501

import pytest
from docutils import nodes
from docutils.core import publish_doctree
from reading import assert_reads, corrected

CASES = [
    (":slug: nie\n:tags: nie,\n   nie\n\nRaz\n===\n\n:date: nie\n\ni\n\n:param nie: dwa\n   trzy\n:type nie: nie\n", "Raz i dwa trzy"),
    ("raz::\n\n   nie\n\n     nie\n\ndwa\n\n::\n\n\tnie\n\n- trzy::\n\n    nie\n\n  cztery::\n\n  > nie\n  > nie\n", "raz dwa trzy cztery"),
    (".. nie\n   nie\n\n   nie\n\n..\n\n   raz\n\n.. _nie: nie\n__ nie\n\n>>> nie\nnie\n\ndwa\n", "raz dwa"),
    (".. note:: raz\n   dwa\n   :class: nie\n\n   trzy\n\n   .. code-block:: nie\n      :caption: nie\n\n      nie\n\n   cztery\n", "raz dwa trzy cztery"),
    (".. toctree::\n\n   nie\n\n.. moja:: nie\n\n   nie\n\n.. py:function:: nie(nie)\n                 nie\n\n   raz\n", "raz"),
    (".. versionadded:: 3.1 raz\n.. |nie| replace:: dwa\n.. |nie| image:: nie\n.. [nie] trzy\n   cztery\n", "raz dwa trzy cztery"),
    ("1. .. math::\n\n      nie\n\n   raz\n\n-a, --nie=NIE  dwa\n\n| trzy\n", "raz dwa trzy"),
    ("raz ``nie\nnie`` :py:func:`nie\n<nie>` `nie`:rola: `nie` |nie nie| [nie]_ _`nie nie` `nie nie`_ dwa", "raz dwa"),
    (":ref:`raz\ndwa <nie>` :term:`nie` `trzy <nie>`_ `cztery`__ :dfn:`piec` :file:`nie <nie>` ``kod``\\ em", "raz dwa trzy cztery piec"),
    ("+-----+-------+\n| raz | ``nie |\n| dwa | nie`` |\n+-----+-------+\n| trzy::      |\n|             |\n|    nie      |\n+-------------+\n", "raz dwa trzy"),
    ("===  ======\nraz  dwa\n===  ======\nto   ``nie\n     nie``\n\nta   trzy::\n\n       nie\n===  ======\n\ncztery\n", "raz dwa to ta trzy cztery"),
    ("+------+\n| 我nie |\n+------+\n", ""),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_only_prose_is_read(text, expected):
    assert_reads("rst", text, expected)


DOCUMENT = """\
========
Ten zolw
========

.. contents:: Ten zolw

Inny zolw
=========

Ten *zolw* i ``zolw``, `zolw <zolw.html>`__, |zolw| [#zolw]_, a także `Nasz   Zolw`_ i zolw_::

    zolw = 1

Nasz zolw
---------

.. _zolw:

.. figure:: zolw.png
   :name: zolw-1

   Ten zolw.

Luźny zolw i zolw
-------------------------

zolw
---

+------+----------+
| zolw | - zolw   |
+======+==========+
| zolw | ``zolw`` |
|      +----------+
|      | zolw     |
+------+----------+

====  ====  ====
zolw i ten  zolw
----------  ----
zolw  zolw  zolw
====  ====  ====

.. [#zolw] Ten zolw.
.. |zolw| replace:: ten zolw
.. zolw
"""


def structure(text):
    """Docutils' tree with its complaints, without the running text or the ids that titles give themselves."""
    tree = publish_doctree(text, settings_overrides={"report_level": 2, "warning_stream": False})
    kept = ("refuri", "uri", "classes", "level", "morecols", "morerows")
    code = (nodes.literal, nodes.FixedTextElement)
    return [
        (node.tagname, [node.get(name) for name in kept], isinstance(node, code) and node.astext())
        for node in tree.findall(nodes.Element)
        if not isinstance(node, nodes.system_message)
        and not isinstance(node.parent, nodes.system_message)
        or node.get("level", 0) > 1
    ]


@pytest.mark.parametrize(("replacement", "made"), [("żółw", 20), ("żół", 12), ("żółwik", 11), ("gadzina morska", 9)])
def test_docutils_sees_the_same_structure(replacement, made):
    result = corrected(DOCUMENT, "rst", replacement)
    assert structure(result) == structure(DOCUMENT)
    assert result.count(replacement) == made


@pytest.mark.parametrize(
    "text",
    [
        "On pszyszedł\n============\n\nZobacz `on pszyszedł`_.\n",
        "On pszyszedł\n============\n\nZobacz :ref:`plik:On pszyszedł`.\n",
        "`On pszyszedł <a.html>`_ i `tu <On pszyszedł_>`_.\n",
        ".. glossary::\n\n   On pszyszedł\n      Jest tu.\n",
        "On przyszdł\n===========\n",
        "+-------------+\n| On przyszdł |\n+-------------+\n",
    ],
)
def test_a_fix_that_would_break_something_is_only_suggested(corrector, text):
    found = corrector.check(text, format="rst", suggestions=True)
    assert [(c.replacement, c.confident) for c in found] == [("przyszedł", False)]
