version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - modernize
    - revive
    - timeunits
    - unconvert
    - unparam
  settings:
    custom:
      timeunits:
        type: module
        description: Finds mistakes with units of time.
        settings:
          enable: [unused-ignore]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
