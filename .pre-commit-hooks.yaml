- id: spellcorr
  name: spellcorr
  description: List the spelling errors in documents.
  entry: spellcorr --check --force-exclude
  language: python
  language_version: python3.15
  files: &documents >-
    (?ix)\.(txt|text|md|markdown|mdown|mkd|qmd|rmd|mdx|ipynb|rst|rest|adoc|asciidoc|html?|xhtml|tex|ltx|latex|pot?
    |srt|vtt|ass|ssa|do[ct][xm]|o[dt]t)$
  exclude: &code '(?i)(^|/)(cmake(lists|cache)|robots|[^/]*requirements[^/]*|constraints[^/]*|requirements/.*)\.txt$'
  require_serial: true

- id: spellcorr-fix
  name: spellcorr (fix)
  description: Correct the spelling errors in documents.
  entry: spellcorr --in-place --force-exclude
  language: python
  language_version: python3.15
  files: *documents
  exclude: *code
  require_serial: true
