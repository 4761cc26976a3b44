"""What is known of LaTeX's commands and environments: those of the kernel and of the common packages."""

import re

FONTS = (
    "bf it em sl sc rm sf bfseries itshape slshape scshape upshape mdseries rmfamily sffamily normalfont tiny "
    "scriptsize footnotesize small normalsize large Large LARGE huge Huge"
)
# These take no argument, so braces after them only make a group.
SEPARATORS = (
    "noindent indent centering raggedright raggedleft newline hfill vfill quad qquad smallskip medskip bigskip pause "
    "hline newpage clearpage cleardoublepage maketitle tableofcontents appendix protect relax"
)
# These take a single argument, which is no prose.
KEYS = (
    "label ref eqref pageref autoref cref Cref cite citep citet parencite textcite autocite footcite index url "
    "texttt vspace hspace color input include includegraphics pagestyle thispagestyle"
)
# The next two tables give the number of settings before the text. In the first, it goes on with the sentence.
STYLES = {
    0: "textbf textit textsl textsc textsf textrm textup textmd textnormal emph underline uline sout mbox fbox makebox "
    "framebox alert structure hl MakeUppercase MakeLowercase MakeTextUppercase enquote textquote say hyperref only "
    "uncover visible onslide added",
    1: "textcolor colorbox href hyperlink hypertarget scalebox rotatebox raisebox textcquote",
    2: "fcolorbox resizebox",
}
BLOCKS = {
    0: "footnote footnotetext marginpar thanks epigraph keywords centerline abstract par blockquote dedication note "
    "makecell thead texorpdfstring",
    1: "parbox captionof blockcquote",
    2: "multicolumn multirow addcontentsline",
}
# Their optional argument is prose too.
HEADINGS = (
    "part chapter section subsection subsubsection paragraph subparagraph addchap addsec title subtitle frametitle "
    "framesubtitle caption subcaption subfloat subfigure item"
)
# The first argument names the language of the second.
FOREIGN = "foreignlanguage textlang foreignquote foreigntextquote foreignblockquote hyphenquote hyphenblockquote"
# Their argument may stand between two of the same sign, as in `\verb|x|`.
VERBATIM = "verb Verb lstinline mint mintinline path"

CODE_ENVIRONMENT = re.compile(
    r"""(?ix) (?:
        alltt|comment|filecontents|tikzpicture|tikzcd|circuitikz|picture|pspicture|forest|asy|dot2tex|gnuplot|CCSXML
      | algorithmic|algorithm2e|thebibliography|sagesilent|sageblock|pyblock|sinput|soutput|highlighting|alignat
      | math|displaymath|equation|eqnarray|align|flalign|gather|multline|dmath|IEEEeqnarray|empheq|prooftree
      # Those of the document's own that another file defines are known by their names.
      | [\w-]*(?:verbatim|minted|code|console|terminal)[\w-]*|(?:lst|tcb)\w+|\w+listing|kod|kod(?:zrod|prog)\w*
      | python|java|cpp|sql|bash|shell|html|xml|json
    )"""
)
# Braces after these hold a title or the text itself, and no setting.
TEXT_ENVIRONMENTS = (
    "frame block alertblock exampleblock document abstract center flushleft flushright quote quotation verse "
    "displayquote itemize enumerate description figure table"
)
# Their optional argument is a title.
THEOREMS = "theorem lemma definition corollary proposition remark example proof"
# Each defines the environment of code that its first argument names.
CODE_DEFINERS = (
    "lstnewenvironment DefineVerbatimEnvironment CustomVerbatimEnvironment newtcblisting DeclareTCBListing "
    "NewTCBListing excludecomment"
)
ENVIRONMENT_DEFINERS = (
    "newenvironment renewenvironment NewDocumentEnvironment newtheorem newminted newmint newmintinline"
)
COMMAND_DEFINERS = "newcommand renewcommand providecommand DeclareRobustCommand def gdef"
SHORT_VERBATIM_DEFINERS = "lstMakeShortInline MakeShortVerb DefineShortVerb"

_LANGUAGES = {
    "pl": "polish",
    "en": "english american british ukenglish usenglish canadian australian newzealand",
    "zh": "chinese",
    "de": "german ngerman austrian naustrian",
    "fr": "french francais",
    "es": "spanish",
    "it": "italian",
    "pt": "portuguese brazilian",
    "nl": "dutch",
    "sv": "swedish",
    "cs": "czech",
    "sk": "slovak",
    "hr": "croatian",
    "sl": "slovene slovenian",
    "ru": "russian",
    "uk": "ukrainian",
    "be": "belarusian",
    "lt": "lithuanian",
    "hu": "hungarian magyar",
    "la": "latin",
    "el": "greek",
}
LANGUAGES = {name: code for code, names in _LANGUAGES.items() for name in names.split()}
