site_name: Tablejudge
site_description: Game rules whose answers are computed. Change the table, and get a cited ruling.
# Where the site is published. It also works at any other address.
site_url: !ENV [SITE_URL, null]
copyright: >-
  An unofficial reference, in our own words. The games belong to their publishers,
  who have not endorsed it.

plugins:
  - tablejudge:
      games: [rising-sun, danmaku]
      languages: [en, ja]
      example: rising-sun/ninjas/one-enemy-beside-my-own

# Each game gets a tab after the home page, with its chapters in order.
nav:
  - Home: index.md
  - Manual:
      - manual/index.md
      - manual/importing.md
      - manual/readers.md
      - manual/editors.md
      - manual/editions.md
      - manual/languages.md
      - manual/game-authors.md
      - manual/kit.md
      - manual/boards.md
      - manual/testing.md
      - manual/packaging.md
      - manual/reference/index.md
      - manual/format.md
      - manual/commands.md
      - manual/deployment.md
      - manual/architecture.md
      - manual/adding-a-card.md
      - manual/performance.md
# The reference's index leads to these. In the menu they would weigh on every page of every game.
not_in_nav: /manual/reference/*.md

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
  # The API reference. As a plugin, it would make every save a whole build while serving.
  - mkdocstrings:
      markdown_extensions:
        - pymdownx.highlight
        - toc: {permalink: true, permalink_title: Link to this section}
      handlers:
        python:
          options:
            extensions: [tablejudge.plugin.signatures]
            filters: ["!^_"]
            line_length: 50
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

validation:
  anchors: warn

extra:
  generator: false
