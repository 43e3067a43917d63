# `make` lists the targets: each one's help is the text after its ##.

LINT_VERSION := v2.12.2
LINT := bin/golangci-lint-$(LINT_VERSION)/golangci-lint

# cgo probes go-gl's thousands of names by compiling them, which clang does several times faster than
# GCC. This is looked up for each recipe line, since scripts/prepare may have just installed it.
ifeq ($(origin CC),default)
WITH_CC = CC="$$(command -v clang >/dev/null && echo clang || go env CC)"
endif

WASM := CGO_ENABLED=0 GOOS=wasip1 GOARCH=wasm

.DEFAULT_GOAL := help
.PHONY: help run build package web web-test web-lint web-memory web-size quick test bench bench-web checksums limits lint api api-record generate sheet-readers gallery monkey ebitengine

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## open the editor; FILE=path opens that effect
	bin/fxeditor $(if $(FILE),"$(FILE)")

build: ## build bin/fxeditor
	@scripts/prepare build
	$(WITH_CC) go build -o bin/ ./cmd/fxeditor

package: ## build the packages in dist/; ONLY=linux, windows or headless builds those
	@scripts/prepare package
	@scripts/package $(ONLY)

web: web/node_modules/.package-lock.json ## build the npm package in web/dist/
	npm --prefix web run build

web-test: web ## test the npm package, in Node and Chromium
	@scripts/prepare browser
	npm --prefix web test

# Tests and examples take the package's types from what was built.
web-lint: web ## run tsc and ESLint on the npm package, and go vet on its modules
	npm --prefix web run lint
	$(WASM) go vet -tags hostassets,wasmsimd ./web/wasm ./internal/base/kernel
	$(WASM) go vet ./web/decoders

web-memory: web ## load, play and free an effect 10,000 times in Node, and print the memory
	cd web && npx tsx test/churn.ts

web-size: web ## print what a page downloads, and the time to its first picture in Chromium
	@scripts/prepare browser
	cd web && npx tsx scripts/size.ts

web/node_modules/.package-lock.json: web/package-lock.json
	@scripts/prepare web
	cd web && npm ci --no-audit --no-fund

quick: ## test the pure-Go packages; needs only Go
	packages=$$(scripts/pure-packages) && CGO_ENABLED=0 go test $$packages

# The packages that have assembly, or whose results are pinned.
KERNEL_USERS := ./internal/base/kernel ./curves ./engine/... ./render ./render/raster/... ./internal/playback ./internal/testing/compat ./presets

# One package at a time: the window tests draw in software and need the cores.
test: ## run every test, those of the kernels again without assembly, and the npm package's
	@scripts/prepare test
	$(WITH_CC) go test -p 1 ./...
	CGO_ENABLED=0 go test -tags purego $(KERNEL_USERS)
	$(MAKE) web-test

bench: ## time the engine against its targets and peers; PEERS=0 skips the JavaScript ones
	@CGO_ENABLED=0 go run ./bench $(if $(filter 0,$(PEERS)),-javascript=false)

bench-web: web ## time the npm package under Node, against the JavaScript engines and the native one
	@CGO_ENABLED=0 go run ./bench -web

monkey: ## work the window at random, on Linux; MINUTES=20 and SEED=n are optional
	@scripts/prepare test
	$(WITH_CC) go test ./editor/internal/uitest/monkey -run RandomUse -v -count 1 -timeout 0 -minutes $(or $(MINUTES),20) -seed $(or $(SEED),0)

checksums: ## hold the pinned checksums on amd64, arm64 and wasm
	@scripts/prepare checksums
	@scripts/checksums

ebitengine: ## test ebitenfx with Ebitengine 2.10; VERSION=v2.x.y picks another
	@scripts/prepare test
	$(WITH_CC) scripts/ebitengine $(or $(VERSION),v2.10.6)

limits: ## try files just over each limit, under a cap of 1 GB and 5 s; needs Linux
	CGO_ENABLED=0 go build -o bin/headless/ ./cmd/fxeditor
	@cd internal/testing/limitcases && go test -run Capped -program "$(abspath bin/headless/fxeditor)"

sheet-readers: ## play exported sprite sheets in Pixi, Phaser and Godot 3
	@scripts/sheet-readers/run

# The unused linter does not know that go:wasmexport uses a function.
lint: $(LINT) web-lint ## run golangci-lint, go vet, tsc and ESLint
	@scripts/prepare build
	$(WITH_CC) $(LINT) run
	$(WITH_CC) go vet ./...
	$(WASM) $(LINT) run --disable unused --build-tags hostassets ./web/wasm
	$(WASM) $(LINT) run --disable unused ./web/decoders

api: web/node_modules/.package-lock.json ## hold the exported names, commands, flags and JSON keys to the listings in api/
	go -C scripts/apicheck run . ../..
	CGO_ENABLED=0 go test ./cmd/fxeditor -run AreThoseListed
	cd web && npx tsx scripts/api.ts

api-record: web/node_modules/.package-lock.json ## add what is new to those listings; refuses a break
	go -C scripts/apicheck run . -record ../..
	CGO_ENABLED=0 go test ./cmd/fxeditor -run AreThoseListed -record-listing
	cd web && npx tsx scripts/api.ts record

generate: ## remake the generated files, such as the built-in textures and the file reference
	go generate ./...

gallery: ## remake the README's animated grid of presets; needs ffmpeg
	@scripts/gallery

$(LINT):
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
