- id: spellcorr
  name: spellcorr
  description: List the spelling errors in documents.
  entry: spellcorr --check
  language: python
  files: &documents '(?i)\.(txt|text|md|markdown|mdown|mkd|html?|xhtml|tex|ltx|latex|srt|vtt|ass|ssa)$'
  exclude: &code '(?i)(^|/)(cmake(lists|cache)|robots|[^/]*requirements[^/]*|constraints[^/]*|requirements/.*)\.txt$'
  require_serial: true

- id: spellcorr-fix
  name: spellcorr (fix)
  description: Correct the spelling errors in documents.
  entry: spellcorr --in-place
  language: python
  files: *documents
  exclude: *code
  require_serial: true
