version: "2"

run:
  build-tags: [display]
  tests: true

linters:
  default: standard
  # Left off on purpose: unconvert, because float32(a*b) is what stops a fused
  # multiply-add, and misspell, because the prose is British.
  enable:
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - nolintlint
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
