<?xml version="1.0" encoding="UTF-8"?>
{#- Instant navigation needs every page listed, even when `site_url` is not set. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for item in pages %}
  {%- set listed = item.page or item %}
  <url><loc>{{ (listed.canonical_url or listed.url) | e }}</loc></url>
{%- endfor %}
</urlset>
