version: 2
project_name: gregor

before:
  hooks:
    - mkdir -p completions
    - sh -c 'for shell in bash zsh fish powershell; do go run ./cmd/gregor completion $shell > completions/gregor.$shell; done'
    - mv completions/gregor.powershell completions/gregor.ps1
    - sh -c 'bash .ci/notices > THIRD-PARTY-LICENSES.txt'

builds:
  - main: ./cmd/gregor
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w] # the go command stamps the version, from the tag
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, THIRD-PARTY-LICENSES.txt, completions, docs, examples/*.gregor, examples/*.tetris, examples/*.wdl, examples/*.replay]

checksum:
  name_template: checksums.txt

release:
  disable: true # until there is somewhere to publish to

changelog:
  disable: true
