# It has no schedule: after 60 quiet days GitHub disables a scheduled workflow whole, for pushes too.
name: Publish the site

on: # zizmor: ignore[dangerous-triggers]
  push:
    branches: [main]
  # Results go stale with time, so it also follows the weekly probes. It takes nothing from their run.
  workflow_run:
    workflows: [Refresh evidence]
    types: [completed]
  workflow_dispatch:

permissions: {}

concurrency:
  group: skill-compat-site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      # The full history shows when each plan was published.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./
        with:
          command: site
          token: ""
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: _site
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write # proves to Pages where the site came from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
