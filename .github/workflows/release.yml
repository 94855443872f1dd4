name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.14
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make dist wheel REPO="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Check that the tag is the version
        run: |
          version=$(jq -r .version dist/scuffle/module.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pyproject.toml has version $version."
            exit 1
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/table
      - name: Publish the module, the wheel and the page's files
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist/table && zip -qr ../table.zip .)
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            dist/scuffle/module.json dist/scuffle.zip dist/table.zip dist/*.whl

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
