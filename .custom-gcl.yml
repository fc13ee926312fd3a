# "golangci-lint custom" builds ./custom-gcl from this: golangci-lint with timeunits in it.
version: v2.15.0
plugins:
  - module: github.com/timeunits/timeunits
    import: github.com/timeunits/timeunits/plugin
    path: .
