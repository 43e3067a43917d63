package main

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

func TestEveryLicenceAndEmbeddedFontIsFoundOnce(t *testing.T) {
	found, err := noticesIn(fstest.MapFS{
		"COPYING":                 {Data: []byte("the module's")},
		"cmd/COPYING":             {Data: []byte("the module's")},
		"c/LICENSE.md":            {Data: []byte("the C code's")},
		"font/LICENSE_Sans.txt":   {Data: []byte("a font's")},
		"font/embedded.ttf":       {Data: goregular.TTF},
		"font/unused.ttf":         {Data: gobold.TTF},
		"license.go":              {Data: []byte("package a")},
		"testdata/sample/LICENSE": {Data: []byte("a sample's")},
	}, slices.Concat([]byte("code"), goregular.TTF, []byte("more code")))
	var files []string
	for _, n := range found {
		files = append(files, n.file)
	}
	if want := []string{"COPYING", "c/LICENSE.md", "font/LICENSE_Sans.txt", "font/embedded.ttf"}; err != nil || !slices.Equal(files, want) {
		t.Fatalf("found %v, %v; want %v", files, err, want)
	}
	if terms := found[3].terms; !strings.Contains(terms, "Bigelow & Holmes") {
		t.Errorf("the font's terms do not name its makers: %q", terms)
	}
}

func TestAModuleWithoutALicenceIsRefused(t *testing.T) {
	if _, err := noticesIn(fstest.MapFS{"a.go": {}, "c/LICENSE": {}}, nil); !errors.Is(err, errNoLicence) {
		t.Errorf("got %v", err)
	}
}
