package native

import (
	"strings"
	"testing"
	"unicode/utf16"
	"unsafe"
)

func TestTheWindowsDialogHasItsOwnerAndListsAllFiles(t *testing.T) {
	for _, c := range []struct {
		request Request
		filter  string
		flag    uint32
	}{
		{Request{Owner: 7, Endings: []string{".fx.yaml", ".png"}}, ".fx.yaml, .png|*.fx.yaml;*.png|All files|*.*||", ofnFileMustExist},
		{Request{Owner: 7, Name: "hït", Endings: []string{""}, Saving: true}, "All files|*.*||", ofnOverwritePrompt},
	} {
		got, path := newOpenFileName(c.request)
		filter := strings.ReplaceAll(string(utf16.Decode(unsafe.Slice(got.Filter, len(c.filter)))), "\x00", "|")
		name := strings.TrimRight(string(utf16.Decode(path)), "\x00")
		if got.Owner != 7 || filter != c.filter || name != c.request.Name || got.Flags&(ofnFileMustExist|ofnOverwritePrompt) != c.flag {
			t.Errorf("%+v: owner %d, filter %q, name %q, flags %#x", c.request, got.Owner, filter, name, got.Flags)
		}
		// sizeof(OPENFILENAMEW), by the size of a pointer.
		if want := map[uintptr]uint32{4: 88, 8: 152}[unsafe.Sizeof(got)]; got.StructSize != want {
			t.Errorf("the structure has %d bytes, want %d", got.StructSize, want)
		}
	}
}
