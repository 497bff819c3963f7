# One configuration, built once per language. generator/pages/hooks.py renders site_src/<language> to plain Markdown and
# fills in the navigation. `PARAVENT_LANG=fr mkdocs serve` previews the French pages.
site_name: Paravent
docs_dir: site_src
strict: true
hooks:
  - generator/pages/hooks.py
plugins: []

extra:
  lang: !ENV [PARAVENT_LANG, en]
  preview: true

theme:
  name: material
  custom_dir: site_src/theme
  font: false
  favicon: assets/icon.svg
  logo: assets/icon.svg
  features:
    - navigation.instant
    - navigation.prune
    - navigation.tabs
    - navigation.footer
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - generator.pages.typography
  - toc:
      toc_depth: 2

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
