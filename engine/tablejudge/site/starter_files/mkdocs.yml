site_name: Campfire rules
site_description: Game rules whose answers are computed.
# The Pages workflow sets this. The site also works at any other address.
site_url: !ENV [SITE_URL, null]
# With these, "Save as FAQ entry" can open a new file in your repository.
# repo_url: https://github.com/YOU/YOUR-SITE
# edit_uri: edit/main/docs/
copyright: An unofficial reference.

plugins:
  - tablejudge:
      games: [campfire.py]
      example: campfire/fire/exactly-six
      # Also publishes the German in translations/, which a language model wrote.
      # languages: [en, de]

theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.instant.progress
    - navigation.sections
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to light}

markdown_extensions:
  - admonition
  - def_list
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, permalink_title: Link to this section}

validation:
  anchors: warn

extra:
  generator: false
