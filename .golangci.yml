version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - noctx
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Writers here keep their first error for the final Flush.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # These only tidy up after reading, or after the real error.
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (io/fs.File).Close
        - (*os.File).Close
        - (*archive/zip.ReadCloser).Close
        - os.RemoveAll
    depguard:
      rules:
        platform:
          files: ["!**/wasm/internal/web/browser/**"]
          deny:
            - { pkg: syscall/js, desc: only package browser calls JavaScript }
            - { pkg: github.com/hack-pad/safejs, desc: only package browser calls JavaScript }
        dataset:
          list-mode: lax
          files: ["**/dataset/**"]
          allow: [supportdeck/dataset, supportdeck/internal]
          deny: [{ pkg: supportdeck/, desc: dataset imports only helpers of ours }]
        data:
          list-mode: lax
          files: ["**/data/*.go", "**/tools/sitebuild/**", "!$test"]
          allow: [supportdeck/dataset, supportdeck/tools/sitebuild/internal]
          deny: [{ pkg: supportdeck/, desc: data and sitebuild import only dataset }]
        solver:
          list-mode: lax
          files: ["**/solver/**", "!**/solver/internal/fixture/**", "!$test"]
          allow: [supportdeck/dataset, supportdeck/internal, supportdeck/solver]
          deny: [{ pkg: supportdeck/, desc: solver imports only dataset }]
        tools:
          files: ["**/tools/**", "!**/wasm/**"]
          deny: [{ pkg: supportdeck/wasm, desc: tools know nothing of the page }]
        companions:
          list-mode: lax
          files: ["**/tools/lineup/**", "**/tools/duel/**", "**/tools/cardtext/**", "**/tools/handicap/**", "**/tools/internal/**", "!**/wasm/**"]
          allow: [supportdeck/tools/lineup, supportdeck/tools/duel, supportdeck/tools/cardtext, supportdeck/tools/handicap, supportdeck/tools/internal]
          deny: [{ pkg: supportdeck/, desc: a companion imports nothing of the core }]
        main-binary:
          files: ["**/wasm/**", "!**/wasm/internal/files/fileworker/**", "!$test"]
          deny:
            - { pkg: supportdeck/dataset/userfile, desc: its encoding tables belong in the files binary }
            - { pkg: net/http, desc: it doubles the size of a binary }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
