package utf8text

import (
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestAByteOrderMarkGivesTheEncoding(t *testing.T) {
	for stored, want := range map[string]string{
		"":                     "",
		"é":                    "é",
		"\ufeffé":              "é",
		"\xff\xfe\xe9\x00":     "é",
		"\xfe\xff\x00\xe9":     "é",
		"\xff\xfe\xe9\x00\x01": "é\ufffd",
		"\xe9":                 "\xe9",
		"\ufeff\xe9":           "\xe9",
	} {
		if got := string(Decode([]byte(stored))); got != want {
			t.Errorf("%q gives %q, want %q", stored, got, want)
		}
	}
}

func TestAStatedEncodingAppliesOnlyWithoutAMark(t *testing.T) {
	for _, stored := range []string{"\xe9", "\ufeffé", "\xff\xfe\xe9\x00"} {
		if got := string(DecodeAs([]byte(stored), charmap.ISO8859_1)); got != "é" {
			t.Errorf("%q gives %q", stored, got)
		}
	}
}
