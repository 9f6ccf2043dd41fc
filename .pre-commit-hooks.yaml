- id: copydesk-lint
  name: copydesk lint
  description: Find machine-writing tells and wordiness.
  entry: copydesk lint
  language: python
  files: &prose '(?i)\.(md|markdown|mdx|rst|tex|adoc|asciidoc|ipynb)$'
  # copydesk spreads files across the cores itself.
  require_serial: true

- id: copydesk-fix
  name: copydesk lint --fix
  description: Apply the fixes that are always safe, then check.
  entry: copydesk lint --fix
  language: python
  files: *prose
  require_serial: true
