name: Publish the web app

# By hand only: each run offers an update to every phone, so the organiser picks the moment.
on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the app and its poster
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          python run.py --lang en build-web dist/web
          python run.py --lang en poster "${BASE_URL%/}/" dist/web/poster.html
          echo "App: ${BASE_URL%/}/ and poster: ${BASE_URL%/}/poster.html" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
