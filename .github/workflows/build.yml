name: build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpangoft2-1.0-0 fonts-dejavu-core libegl1 libegl-mesa0 libgl1-mesa-dri fakeroot xvfb libgtk-3-0
      # Packaging rehearses the window, which needs a display.
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} mvn -B --no-transfer-progress -Dlauncher -Pdist package
      - uses: actions/upload-artifact@v4
        with:
          name: pegbar-${{ matrix.os }}
          path: target/dist
          if-no-files-found: error
      # The tests that need the corpus skip here.
      - run: mvn -B --no-transfer-progress verify -Plong

  # A tag gets a draft release with the packages of the three systems. A maintainer tries them, and then publishes it.
  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --title "Pegbar $GITHUB_REF_NAME" --notes "See CHANGELOG.md for the upgrade steps."
        env:
          GH_TOKEN: ${{ github.token }}
