package importer

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestContentIsDecodedAsItsFormatStoresIt(t *testing.T) {
	declaring := func(name string) string { return `<?xml version="1.0" encoding="` + name + `"?>` }
	for name, c := range map[string]struct {
		storage      storage
		stored, want string
	}{
		"byte-order mark":       {asText, "\ufeffa\n", "a\n"},
		"line ends":             {asText, "a\r\nb\rc\n", "a\nb\nc\n"},
		"UTF-16":                {asText, "\xff\xfea\x00\r\x00\n\x00\xe9\x00", "a\né"},
		"big-endian UTF-16":     {asText, "\xfe\xff\x00a\x00b", "ab"},
		"not UTF-8":             {asText, "caf\xe9", "caf\ufffd"},
		"declared Windows-1252": {asXML, declaring("windows-1252") + "\xe9\x80", declaring("windows-1252") + "é€"},
		"declared Shift JIS":    {asXML, declaring("Shift_JIS") + "\x89\xce", declaring("Shift_JIS") + "火"},
		"wrongly declared":      {asXML, declaring("utf-16") + "é", declaring("utf-16") + "é"},
		"unknown encoding":      {asXML, declaring("mine") + "é", declaring("mine") + "é"},
		"mark and declaration":  {asXML, "\ufeff" + declaring("latin1") + "é", declaring("latin1") + "é"},
		"binary":                {asBinary, "\xff\xfe\r\n\xe9", "\xff\xfe\r\n\xe9"},
	} {
		if got := string(c.storage.content([]byte(c.stored))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestBinaryFormatsAreTriedFirst(t *testing.T) {
	for i := 1; i < len(formats); i++ {
		if formats[i].storage == asBinary && formats[i-1].storage != asBinary {
			t.Errorf("%s is binary, but follows the text format %s", formats[i].name, formats[i-1].name)
		}
	}
	if found := recognise([]byte("bplist00\r\n\xe9")); found == nil || found.storage != asBinary {
		t.Errorf("a binary property list is taken for %+v", found)
	}
}

func TestCharactersThatCannotBeDecodedAreReported(t *testing.T) {
	const body = "\n<!-- caf\xe9 -->\n<particleEmitterConfig><maxParticles value=\"9\"/><particleLifeSpan value=\"1\"/></particleEmitterConfig>"
	for declaration, want := range map[string]bool{`<?xml version="1.0"?>`: true, `<?xml version="1.0" encoding="ISO-8859-1"?>`: false} {
		result, err := Open(write(t, filepath.Join(t.TempDir(), "a.pex"), declaration+body))
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(result.Notes, func(n Note) bool { return strings.Contains(n.Why, "line 2 is not UTF-8") }) != want {
			t.Errorf("%s: the notes are %v", declaration, result.Notes)
		}
	}
}
