version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        world-is-pure:
          list-mode: strict
          files: ["**/world/*.go", "!$test"]
          allow: [cmp, encoding/binary, image/color, iter, math/bits, slices, strconv, strings, github.com/gregor-lang/gregor/internal/platformer/bytecode]
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    misspell:
      ignore-rules: [behavoir] # the typo that the examples of diagnostics use
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/gregor-lang/gregor]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
