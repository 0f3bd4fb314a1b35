site_name: Checkers rules
site_description: The rules of checkers, with answers that are computed.
# The Pages workflow sets this. The site also works at any other address.
site_url: !ENV [SITE_URL, null]
# With these, "Save as FAQ entry" can open a new file in your repository.
# repo_url: https://github.com/YOU/YOUR-SITE
# edit_uri: edit/main/docs/
copyright: An unofficial reference, in our own words.

plugins:
  - tablejudge:
      games: [checkers.py]
      example: checkers/jumping/must-i-jump
