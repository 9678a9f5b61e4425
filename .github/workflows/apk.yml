name: Build the APK

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: python -m pip install "flet[cli]==1.0.5" "babel>=2.14,<3"
      - run: python scripts/compile_texts.py
      - name: Build, signed with the repository's key if it has one
        env:
          KEY_STORE: ${{ secrets.ANDROID_KEY_STORE }}
          KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEY_STORE" ]; then
            export FLET_ANDROID_SIGNING_KEY_STORE="$RUNNER_TEMP/larpref.jks"
            export FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD="$KEY_PASSWORD"
            export FLET_ANDROID_SIGNING_KEY_ALIAS=larpref
            base64 --decode <<< "$KEY_STORE" > "$FLET_ANDROID_SIGNING_KEY_STORE"
          else
            echo "::warning::No signing key: the next APK will not install over this one."
          fi
          flet build apk --yes --no-rich-output --build-number "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v4
        with:
          name: larpref-apk
          path: build/apk/*.apk
          if-no-files-found: error
