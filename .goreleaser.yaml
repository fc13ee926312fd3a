version: 2
project_name: timeunits
builds:
  - main: ./cmd/timeunits
    env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=true] # -version reads the tag from the build
    ldflags: [-s -w]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
archives:
  - name_template: "timeunits_{{ .Os }}_{{ .Arch }}"
    files: [LICENSE, README.md, docs/*.md]
    format_overrides:
      - goos: windows
        formats: [zip]
changelog:
  use: git
