"""LaTeX as documents write it. In a case, the words that the corrector may change are those in `expected`."""
# ruff: noqa: E501

import pytest
from reading import assert_reads, words

from spellcorr.documents.syntax import Syntax

CASES = [
    ("\\includegraphics [nie]\n  {nie}\n\\end {nie} raz \\moje{nie}% nie\n  % nie\n  {nie} dwa", "raz dwa"),
    ("\\moje\n\n{raz} \\label{nie}\n{dwa} \\moje{nie}\n{\\bf trzy} \\noindent {cztery} \\Large{piec}", "raz dwa trzy cztery piec"),
    ("\\textcolor {nie}\n{raz} \\section\n{dwa} \\begin {tabular}\n{nie} trzy", "raz dwa trzy"),
    ("\\lstnewenvironment{a}[1][]{}{}\n\\begin{a}[nie]\nnie } $\n\\end {a} raz", "raz"),
    ("\\DefineVerbatimEnvironment{a}{Verbatim}{}\\newminted[b]{c}{}\\begin{a}nie\\end{a} \\begin{b}nie\\end{b} raz", "raz"),
    ("\\newenvironment{a}\n{\\verbatim}\n{\\endverbatim}\n\\newenvironment{b}{\\begin{align}}{\\end{align}}\n\\begin{a} nie \\end{a}\\begin{b} nie \\end{b} raz", "raz"),
    ("\\newenvironment{a}{}{\\begin{tikzpicture}\\end{tikzpicture}}\\begin{a} raz \\end{a}", "raz"),
    ("\\begin{pythoncode*}{a}\nnie\n\\end{pythoncode*} \\begin{kod} nie \\end{kod} raz", "raz"),
    ("\\newcommand{\\be}{\\begin{equation}}\\def\\ee{\\end{equation}}\nraz \\be nie \\ee dwa", "raz dwa"),
    ("raz | dwa \\lstMakeShortInline[nie]| |nie $| trzy \\newmintinline[py]{c}{} \\py/nie/ \\mintinline{c}{nie} \\lstinline[a]!nie! cztery!", "raz dwa trzy cztery"),
    ("\\let\\ifa\\iffalse raz \\iffalse nie \\fi dwa \\def\\emph#1{nie} trzy", "raz dwa trzy"),
    ("\\begin{frame}<2>[nie]{raz}{dwa}\n\\begin{block}\n{trzy} \\only<2->{cztery} \\end{block}\\end{frame}", "raz dwa trzy cztery"),
    ("\\item[raz] dwa \\item<2> [trzy] \\section[cztery]{piec} \\begin{itemize}[nie] szesc", "raz dwa trzy cztery piec szesc"),
    (",,raz'' \\enquote*{dwa} \\blockquote[nie]{trzy} \\epigraph{cztery}{piec} \\begin{quote}{szesc}\\end{quote}", "raz dwa trzy cztery piec szesc"),
    ("\\newtheorem{tw}{nie}\\begin{tw}[raz] dwa \\end{tw}", "raz dwa"),
    ('ksi"a"zka pod{\\bf kreslenie} "raz"', "raz"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_only_prose_is_read(text, expected):
    assert_reads("latex", text, expected)


def test_a_project_names_its_own_commands_and_environments():
    text = r"\uwaga[a]{raz} \emph{dwa} \py|trzy| \begin{comment}{cztery}\end{comment} \begin{wynik} piec \end{wynik}"
    syntax = Syntax((), ("\\uwaga",), ("emph", "py"), ("comment",), ("wynik",))
    assert words(text, "latex") == "dwa trzy piec"
    assert words(text, "latex", syntax=syntax) == "raz cztery"
