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
      # The tests that need the corpus skip here.
      - run: mvn -B --no-transfer-progress verify -Plong
      # Packaging rehearses the window, which needs a display.
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} mvn -B --no-transfer-progress -Dlauncher -Pdist package
      - uses: actions/upload-artifact@v4
        with:
          name: pegbar-${{ matrix.os }}
          path: target/dist
