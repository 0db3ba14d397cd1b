# The real card files. A folder named here is copied into every build. Without
# one, `make cards` downloads them, and the other targets never do.
CARDS ?= $(wildcard ../shared/swfc/2017-08/Data)
PORT ?= 8080
PREFIX ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_MODULES := site/node_modules/.package-lock.json
SITEBUILD := go run ./tools/sitebuild

.PHONY: run site cli install release cards local-cards test test-go test-browser test-engines test-wasm lint bench bench-load clean

run: site
	$(SITEBUILD) serve -port $(PORT)

site: local-cards $(NODE_MODULES)
	$(SITEBUILD) site

cli: local-cards
	go build -trimpath -ldflags "-X main.version=$(VERSION)" -o bin/ ./tools/supportdeck

install: cli
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install bin/supportdeck* "$(DESTDIR)$(PREFIX)/bin/"

release: site
	$(SITEBUILD) release -version "$(VERSION)"

cards:
	$(SITEBUILD) cards -from "$(CARDS)"

local-cards: $(if $(CARDS),cards)

test: test-go test-browser

# Lint runs vet. Collecting less often makes the compiler and the tests quicker.
test-go:
	GOGC=400 go test -vet=off $(GO_TEST_FLAGS) ./...
	@test -d ../shared || echo "SKIPPED the Go tests on real data: ../shared is absent"

test-browser: $(NODE_MODULES)
	node site/test/prepare.js
	node --test --test-concurrency=2 --test-reporter=spec site/test/*.test.js

# The main story in Chromium, Firefox and WebKit. See docs/development.md for what it needs.
test-engines: $(NODE_MODULES)
	node site/test/prepare.js
	node --test --test-concurrency=1 --test-reporter=spec site/test/engines/*.test.js

# The solver beside the brute force, compiled and rewritten as it is for the site.
test-wasm:
	$(SITEBUILD) test -run BruteForce

lint: $(GOLANGCI) $(NODE_MODULES)
	@unformatted=$$(gofmt -l data dataset solver tools wasm); test -z "$$unformatted" || { echo "Run gofmt on: $$unformatted"; exit 1; }
	$(GOLANGCI) run
	GOOS=js GOARCH=wasm $(GOLANGCI) run
	cd site && npm run --silent lint

bench: $(NODE_MODULES)
	node site/test/prepare.js
	go run ./solver/internal/bench $(BENCH_FLAGS)

bench-load: $(NODE_MODULES)
	node site/test/prepare.js
	node site/bench/firstload.js

clean:
	rm -rf bin dist release .cache data/sets/swfc site/node_modules

$(NODE_MODULES): site/package.json site/package-lock.json
	cd site && npm ci --no-audit --no-fund

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
