# `make` lists the targets: each one's help is the text after its ##.

LINT_VERSION := v2.12.2
LINT := bin/golangci-lint-$(LINT_VERSION)/golangci-lint

.DEFAULT_GOAL := help
.PHONY: help run build package test bench checksums limits lint api api-record generate sheet-readers gallery monkey

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## open the editor; FILE=path opens that effect
	bin/fxeditor $(if $(FILE),"$(FILE)")

build: ## build bin/fxeditor
	@scripts/prepare build
	go build -o bin/ ./cmd/fxeditor

package: ## build the packages in dist/; ONLY=linux, windows or headless builds those
	@scripts/prepare package
	@scripts/package $(ONLY)

# One package at a time: the window tests draw in software and need the cores.
# The second pass leaves out the OpenGL packages, which another tag would rebuild.
test: ## run every test, then the pure-Go ones again without assembly
	@scripts/prepare test
	go test -p 1 ./...
	packages=$$(scripts/pure-packages) && go test -tags purego $$packages

bench: ## time the engine against its targets and peers; PEERS=0 skips the JavaScript ones
	@CGO_ENABLED=0 go run ./bench $(if $(filter 0,$(PEERS)),-javascript=false)

monkey: ## work the window at random, on Linux; MINUTES=20 and SEED=n are optional
	@scripts/prepare test
	go test ./editor/internal/uitest/monkey -run RandomUse -v -count 1 -timeout 0 -minutes $(or $(MINUTES),20) -seed $(or $(SEED),0)

checksums: ## hold the pinned checksums on amd64, arm64 and wasm
	@scripts/prepare checksums
	@scripts/checksums

limits: ## try files just over each limit, under a cap of 1 GB and 5 s; needs Linux
	CGO_ENABLED=0 go build -o bin/headless/ ./cmd/fxeditor
	@cd internal/testing/limitcases && go test -run Capped -program "$(abspath bin/headless/fxeditor)"

sheet-readers: ## play exported sprite sheets in Pixi, Phaser and Godot 3
	@scripts/sheet-readers/run

lint: $(LINT) ## run golangci-lint and go vet
	@scripts/prepare build
	$(LINT) run
	go vet ./...

api: ## hold the exported names, commands, flags and JSON keys to the listings in api/
	go -C scripts/apicheck run . ../..
	CGO_ENABLED=0 go test ./cmd/fxeditor -run AreThoseListed

api-record: ## add what is new to those listings; refuses a break
	go -C scripts/apicheck run . -record ../..
	CGO_ENABLED=0 go test ./cmd/fxeditor -run AreThoseListed -record-listing

generate: ## remake the generated files, such as the built-in textures and the file reference
	go generate ./...

gallery: ## remake the README's animated grid of presets; needs ffmpeg
	@scripts/gallery

$(LINT):
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
