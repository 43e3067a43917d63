package wasm

import (
	"strings"
	"testing"
)

// The module's parts are spelt out from the specification. Its own function calls both imports and itself.
const (
	types       = "\x01\x08\x02" + "\x60\x00\x00" + "\x60\x01\x7f\x00"
	addImport   = "\x06kernel\x03add\x00\x01"
	clockImport = "\x04wasi\x05clock\x00\x00"
	// The constant is the opcode of a call, which must not be taken for one.
	unlinked = preamble + types + "\x02\x1b\x02" + addImport + clockImport + "\x03\x02\x01\x00" +
		"\x0a\x0c\x01" + "\x0a\x00\x41\x10\x10\x00\x10\x01\x10\x02\x0b"
	linked = preamble + types + "\x02\x0e\x01" + clockImport + "\x03\x03\x02\x01\x00" +
		"\x0a\x0f\x02" + "\x02\x00\x0b" + "\x0a\x00\x41\x10\x10\x01\x10\x00\x10\x02\x0b"
)

func TestLinkReplacesImportsAndLeavesOutTheRest(t *testing.T) {
	got, err := Link([]byte(unlinked), []*Function{NewFunction("unused", "count int"), NewFunction("add", "count int")})
	if err != nil || string(got) != linked {
		t.Errorf("got %q, %v; want %q", got, err, linked)
	}
}

func TestLinkRefusesWhatItCannotLink(t *testing.T) {
	add := NewFunction("add", "count int")
	for name, c := range map[string]struct {
		module   string
		function *Function
		want     string
	}{
		"another file":        {"text", add, "not a WebAssembly module"},
		"cut short":           {unlinked[:len(unlinked)-1], add, "unexpected EOF"},
		"linked already":      {linked, add, "imports no kernel"},
		"missing kernel":      {unlinked, NewFunction("other", "count int"), "no kernel fits the import add"},
		"other parameters":    {unlinked, NewFunction("add", "by float32"), "no kernel fits the import add"},
		"unknown instruction": {strings.Replace(unlinked, "\x41\x10", "\xfd\x10", 1), add, "0xfd is unknown"},
	} {
		if _, err := Link([]byte(c.module), []*Function{c.function}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
