- id: timeunits
  name: timeunits
  description: Find mistakes with units of time in Go code.
  language: golang
  entry: timeunits -files
  types: [go]
  require_serial: true
